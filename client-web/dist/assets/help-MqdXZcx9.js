var e=`### Hints, inspecting, pencil marks and counter-examples in English.
### Most messages get the theme's noun as $square and $squares, and its $gender.

tool-what-if = What if
tool-discard = Discard
tool-undo = Undo
tool-mark = Mark
tool-inspect = Inspect
# $step is how far the hint in hand has gone.
tool-hint =
    { $step ->
        [0] Hint
        [1] Where?
       *[other] Why?
    }
finish-hints = Hints
announce-hinted = { $player } asked for a hint.
ask-hint = Each step of a hint is counted in the result.
    .title = Take hint step { $step } of 3?
    .cancel = Keep thinking
    .confirm = Show it

## Inspecting, supposing and marking

clue-dim = Dim this clue
clue-hinted = Part of the hint:
inspect-choose = Pick a clue to see what it means, or any { $square } to see the clues that touch it.
inspect-square =
    { $count ->
        [0] No clue touches { $name } yet.
        [one] 1 clue touches { $name }. Pick it to see what it means.
       *[other] { $count } clues touch { $name }. Pick one to see what it means.
    }
inspect-spent = This clue has nothing more to tell you.
inspect-what-if =
    In your what-if: { $found } { $things }, { $open ->
        [0] none left open
       *[other] { $open } still open
    }.
what-if-begin = Tap a hidden square to suppose its state, and again for the other. Nothing is checked or counted.
what-if-count = Squares supposed: { $count }.
what-if-supposed = Supposed: { $name } is { $state }.
pencils = Pencil marks
pencils-choose = Choose a hidden square to mark.
pencils-erase = Erase the marks
pencil-1 = Yellow circle
pencil-2 = Blue triangle
pencil-3 = Pink square
pencil-4 = White diamond
square-marked = Mark: { $mark }.
square-supposed = Supposed: { $state }.
square-imagined = Imagined: { $state }.
square-pointed = Pointed out.
square-lit =
    { $lit ->
        [second] In the second lit group.
        [both] In both lit groups.
       *[first] Lit.
    }

## Counter-examples

counter-example-open = Why not?
counter-example-close = Back
counter-example = Not the real board, but it fits every clue you can see. Here { $name } is { $state }.

## Hints

hint-awaited = Asking the server for a hint. It shows once it has been counted.
hint-refused = The server could not give a hint. Nothing was counted. Try again shortly.
hint-step = Hint { $step }/3
hint-clues =
    { $count ->
        [one] This clue is enough to prove something.
       *[other] Together, these { $count } clues prove something.
    }
hint-square =
    { $count ->
        [one] What does this clue tell you about { $name }?
       *[other] What do these { $count } clues tell you about { $name }?
    }
hint-state = { $name } is { $state }.

## The reasons for a hint. An $outcome is a why-verdict or a why-tally.
## Use a word of the clues' glossary only in its sense there: “between” and “step” are about the board.

why = Why
why-previous = Previous step
why-next = Next step
# Not shown: the locale whose rules join a list of names. British English has no comma before "and".
list-locale = en-GB
why-many = those { $count } hidden { $squares }
where-board = on the whole board
where-corners = in the corners
where-edge = on the edge
where-interior = in the interior
where-row = in row { $row }
where-column = in column { $column }
where-neighbours = among { $name }’s neighbours
# A kind arrives as its plural noun, $tagged, and as its label, $tag.
where-tag = among the { $tagged }
# Too many squares to name: all those of a count, or its hidden ones.
where-lit = among the { $count } lit { $squares }
where-hidden = among { why-many }
where-named =
    { $count ->
        [one] at { $names }
       *[other] among { $names }
    }
why-verdict =
    { $count ->
        [one] { $names } is { $state }
       *[other] { $names } are { $state }
    }
# Also gets the squares as a phrase, $where, and the state's noun, $things.
why-tally =
    { $op ->
        [none] none
        [odd] an odd number
        [even] an even number
        [ge] at least { $n }
        [le] at most { $n }
       *[eq] exactly { $n }
    } of { $names } { $n ->
        [one] is
       *[other] are
    } { $state }
why-needs =
    There { $op ->
        [none] must be no
        [odd] must be an odd number of
        [even] must be an even number of
        [ge] must be at least { $n }
        [le] can be at most { $n }
       *[eq] must be exactly { $n }
    } { $things } { $where }, and { $open ->
        [0] the count has ended at { $found }
       *[other]
            so far there { $found ->
                [0] are none
                [one] is 1
               *[other] are { $found }
            }
    }.
why-open = Still open: { $names }.
# A count that is only weighed against others. It can end anywhere from $found to $most.
why-count =
    There { $found ->
        [0] are no
        [one] is 1
       *[other] are { $found }
    } { $things } { $where }{ $open ->
        [0] , and that is final
       *[other] {" "}so far; { $names } could bring that up to { $most }
    }.
why-known = We know that { $outcome }.
why-known-many = We know of { $count } { $things } { $where }.
why-leaves = That means { $outcome }.
why-cancels =
    { $count ->
        [one] { $names } is in both counts, and so cancels out.
       *[other] { $names } are in both counts, and so cancel out.
    }
why-no-others = No other count can end at { $n }.
why-recall = By point { $step }, { $outcome }.
# The same, said of the other state.
why-recall-turned = Point { $step } means that { $outcome }.
why-again = By this clue, as before, { $outcome }.
why-ends-at = That puts the count { $where } at { $n }.
why-overlap = The two groups differ only by { $names }.
why-trial = If { $cause } were { $supposed }, this clue would make { $name } { $state }, and that does not fit. So { $outcome }.
why-beside =
    Look directly { $direction ->
        [up] above
        [down] below
        [left] left of
       *[right] right of
    } each { $square } that it names.
why-outright = The clue says outright that { $outcome }.
why-pair = { $name } is { $state }, so { $outcome }.
why-backwards = If { $cause } were { $supposed }, { $name } would be { $entailed }. But { $name } is { $state }, so { $outcome }.
why-so = So { $outcome }.
why-full = There is no room for another, so { $outcome }.
why-short =
    { $count ->
        [one] One more is needed, so { $outcome }.
       *[other] It takes all of those to get there, so { $outcome }.
    }
why-parity-odd = It takes one more to put that right, so { $outcome }.
why-parity-even = One more would spoil that, so { $outcome }.
why-difference = Take the smaller group from the larger: that leaves { $outer } − { $inner } = { $left } { $things } for { $names }. So { $outcome }.
why-only-if =
    { $demand ->
        [more] The first count can come out higher
        [equal] The two counts can come out equal
        [connected] They can all be joined up
        [so-many-connected] There can be that many, all joined up,
        [only] The other counts can all avoid { $n }
        [only_one] Exactly one count must end at { $n }, which works
       *[other] All of that can be true
    } only if { $outcome }.
why-breaks =
    { $demand ->
        [more] The first count can no longer come out higher
        [equal] The two counts can no longer come out equal
        [so-many-connected] There is no way to have that many, all joined up
        [connected] They can no longer all be joined up
        [only] Another count would end at { $n }
        [only_one] There is no way for exactly one count to end at { $n }
       *[other] That cannot be done
    }, so this clue would be false.
why-suppose = Suppose { $name } is { $state }, and see what follows.
why-exhausts = Then, however the rest is filled in, one of these clues turns out false.
why-therefore = But every clue is true, so { $name } cannot be { $wrong }. { $name } is { $state }.

## The tutorial. $A1 to $C3 are the names of its squares.

tutorial-title = Tutorial
tutorial-done = That is the whole game: there is always something you can prove, and a hint will show you how.
lesson-step = { $step }/{ $steps }
lesson-true = Every clue is true. Read { $A1 }’s clue below. Then choose { $B1 } on the board, and answer “{ $answer }”.
lesson-count = A new clue, and it is true whoever gave it. Counts include what is already revealed. So what must { $C1 } be?
lesson-neighbours = Neighbours include diagonals, and “I” is the speaker, { $C1 }. Pick that clue to see them lit. Its count is already met, so what are { $B2 } and { $C2 }?
lesson-guess = The clues don’t settle { $A2 } yet. Just this once, guess: choose { $A2 } and give either answer.
lesson-refused = Only an answer that the clues force counts. Even a lucky guess is refused. Press “{ counter-example-open }” to see why.
lesson-counter-example = Here every clue still holds, yet your answer is wrong. So the clues had not proved it. Press “{ counter-example-close }” to go on.
lesson-combine = Now use two clues together. { $B2 }’s neighbours hold 3 { $things }: { $B1 }, { $C1 }, and one in column A. What does that leave for { $B3 } and { $C3 }?
lesson-last = Two to go. Stuck? “Hint” shows the clues, then the { $square }, then why. “{ tool-inspect }” lists the clues that touch the chosen { $square }.
`;export{e as default};