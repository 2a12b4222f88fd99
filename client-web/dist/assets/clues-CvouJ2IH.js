var e=`### Clues in English. A theme supplies the nouns and states, and may override any message here.
### Every clue must have one possible meaning. The first letter of a sentence is capitalised for you.

## Small words.
##
##   article     for a noun with that $gender and $initial, unless it has its own .article
##   couple      two squares, the speaker last; $initial and $opening are the first one and two letters
##               of $second, and $person is that of $second. Its .object follows "between"
##   neighbour   a noun, with a .gender if the language has one
##   mixed       only in a language with gender: its .gender is that of two names that differ

article =
    { $initial ->
        [a] an
        [e] an
        [i] an
        [o] an
        [u] an
       *[other] a
    }
couple = { $first } and { $second }
    .object =
        { $first } and { $person ->
            [first] me
           *[third] { $second }
        }
row = row{"\\u00A0"}{ $row }
column = column{"\\u00A0"}{ $column }
is =
    { $number ->
        [one] is
       *[other] are
    }
neighbour =
    { $number ->
        [one] neighbour
       *[other] neighbours
    }

## One square, which is in the first person if it is the one that speaks. It reaches other messages as
## $name (the .subject), $object and $name-is, with $person as "first" or "third".

person-third =
    .subject = { $name }
    .object = { $name }
    .is = { $name } is
person-first =
    .subject = I
    .object = me
    .is = I am
whose =
    { $person ->
        [first] my
       *[third] { $name }’s
    }

## Sets of squares: one message for each selector, falling back on \`set\`.
##
##   $noun, $state                  painting, forged
##   $state-noun                    forgery
##   $neighbour, $neighbour-state   neighbour, and the state in agreement with it
##   $gender, $number               what to agree with; $number is "one" or "other"
##   .where                         follows a noun, and reaches the other attributes as $where
##   .is                            says of some squares that they are in the set; also gets $article
##   .any                           squares of the set
##   .having                        squares of the set that are in the state
##   .has, .lacks, .held            a count is .has, an amount and .held; or for none, .lacks and .held
##   .literally                     the whole set, spelt out

set =
    .any = { $noun } { $where }
    .having = { $state-noun } { $where }
    .has = there { is }
    .lacks = there are no
    .held = { $state-noun } { $where }
    .literally = the { $noun } { $where }
set-board =
    .where = in all
    .is = { is } { -whole-board }
    .any = { $noun }
    .literally = the { $noun } { -whole-board }
set-neighbours =
    .where = around { $object }
    .is = { is } { whose } { neighbour }
    .has =
        { $person ->
            [first] I have
           *[third] { $name } has
        }
    .lacks = { set-neighbours.has } no
    .held = { $neighbour-state } { $neighbour }
    .literally = the { $noun } that touch { $name } at a side or a corner
set-adjacent =
    .where = sharing a side with { $object }
    .is =
        { $number ->
            [one] shares
           *[other] share
        } a side with { $object }
    .literally = the { $noun } that touch { $name } at a side (not diagonally)
set-row =
    .where = in { row }
    .is = { is } in { row }
    .has = { row } has
    .lacks = { row } has no
    .held = { $state-noun }
set-column =
    .where = in { column }
    .is = { is } in { column }
    .has = { column } has
    .lacks = { column } has no
    .held = { $state-noun }
set-corners =
    .where = in the corners
    .is =
        { $number ->
            [one] is in a corner
           *[other] are in corners
        }
    .any = corner { $noun }
    .literally = the { $noun } in the four corners of the board
set-edge =
    .where = on the edge
    .is = { is } on the edge
    .literally = the { $noun } on the edge of the board (corners included)
set-interior =
    .where = in the interior
    .is = { is } in the interior
    .literally = the { $noun } that are not on the edge of the board
set-side =
    .where =
        { $direction ->
            [up] above { $object }
            [down] below { $object }
            [left] left of { $object }
           *[right] right of { $object }
        }
    .is = { is } { set-side.where }
    .literally =
        the { $noun } { $where } in { $direction ->
            [up] { column }
            [down] { column }
           *[other] { row }
        } (at any distance)
set-between =
    .where = between { $pair-object }
    .is = { is } between { $pair-object }
    .literally = the { $noun } in the straight line between { $pair } (not those two)
set-tag =
    .is =
        { $number ->
            [one] is { $article } { $noun }
           *[other] are { $noun }
        }
    .any = { $noun }
    .having = { $state } { $noun }
    .held = { $state } { $noun }
    .literally = the { $noun }

## From here on, a set arrives under its role (set, a or b), with each word and attribute above in both numbers:
##
##   $set-any-one, $set-any-other        painting in row 2, paintings in row 2
##   $set-any                            whichever of the two agrees with the clue's $number
##   $set-literally                      the set spelt out
##   $set-kind, $set-name, $set-row, …   the selector, and what it points at
##   $set-gender, $set-having-gender     the genders of the nouns in .any and .having
##   $set-neighbour-gender               the gender of \`neighbour\`
##   $set-article                        the indefinite article for its noun
##   $set-state-noun-article             the same for the state's noun
##   $b-is                               of a second set that crosses it, agreeing with $set-having
##
## Amounts: $amount is the kind, and $n the number if it has one. $number is "one" if $n is 1.

bound =
    { $amount ->
        [at_least] at least { $n }
        [at_most] at most { $n }
       *[exactly] exactly { $n }
    }
so-many =
    { $amount ->
        [none] no
        [all] all
        [odd] an odd number of
        [even] an even number of
       *[other] { bound }
    }
count =
    { $amount ->
        [none] { $set-lacks }
        [odd] { $set-has-one } { so-many }
        [even] { $set-has-one } { so-many }
       *[other] { $set-has } { so-many }
    } { $set-held }
set-whose =
    { $set-person ->
        [first] my
       *[third] { $set-name }’s
    }
total =
    { $amount ->
        [none] There are none
        [all] That is every one of them
        [odd] The count is odd: 1, 3, 5 and so on
        [even] The count is even: 0, 2, 4 and so on
        [at_least] The count is { $n } or more
        [at_most] The count is { $n } or less, and may be 0
       *[exactly] The count is { $n }, no more and no less
    }

## Families. Each arrives as $member, $member-literally and $member-gender, and what a member holds
## in the state as $held and $held-literally.

family =
    .held = { $state-noun }
    .held-literally = { $state } { $noun }
family-rows = row
    .literally = each row
family-columns = column
    .literally = each column
family-tags = kind
    .literally = each kind of { $set-noun-one } on the board
family-neighbourhoods = { $set-any-one }
    .literally = each { $set-any-one } (its neighbours count wherever they are)
    .held = { $neighbour-state } { $neighbour }
    .held-literally = { family-neighbourhoods.held }

champion =
    { $kind ->
        [row] row{"\\u00A0"}{ $set-row }
        [column] column{"\\u00A0"}{ $set-column }
        [tag] the { $set-noun-other }
       *[neighbours] { $set-name }
    }
survey = Count the { $held-literally } of { $member-literally }.

## Statements: a clue and a meaning for each form. A meaning is always in the third person.
## A suffix marks a special case, which is preferred where it applies. Most are optional, and are named for
## the kind of set, or the kinds of two sets. Those that start with "-all" come before the others.
## A named square arrives as $a-name, $a-state and so on.

clue-count = { count }.
clue-count-tag = { so-many } { $set-any } { is } { $set-state }.
clue-count-adjacent = { so-many } { $set-state-noun } { $set-is }.
clue-count-all = Every { $set-any-one } is { $set-state-one }.
clue-count-all-neighbours = All of { set-whose } neighbours are { $set-state-other }.
meaning-count = Take { $set-literally }, and count those that are { $set-state-other }. { total }.
clue-count-square = { $a-name-is } { $a-state }.
meaning-count-square = { $a-name } is { $a-state }. This says nothing of any other square.

# A tag comes first, then neighbours, then a row or a column. Two sets that are each around a square also give $pair.
clue-overlap = { count } that { $b-is }.
clue-overlap-tag = { so-many } { $set-any } { $b-where } { is } { $set-state }.
clue-overlap-neighbours = { count } { $b-where }.
clue-overlap-row = { clue-overlap-neighbours }
clue-overlap-column = { clue-overlap-neighbours }
clue-overlap-neighbours-neighbours = { $pair } share { so-many } { $set-held }.
clue-overlap-adjacent-adjacent =
    { so-many } { $set-state-noun } { $number ->
        [one] shares
       *[other] share
    } a side with both { $pair-object }.
clue-overlap-all = Every { $set-any-one } that { $b-is-one } is { $set-state-one }.
clue-overlap-all-tag = Every { $set-any-one } { $b-where-one } is { $set-state-one }.
clue-overlap-all-neighbours = All of { set-whose } neighbours { $b-where } are { $set-state }.
clue-overlap-all-neighbours-neighbours = Every neighbour that { $pair } share is { $set-state-one }.
meaning-overlap = Take { $set-literally }. Keep only those that are also among { $b-literally }, and count the { $set-state-other } ones. { total }.

# $direction leads from the counted square to the one in the state, so the wording turns it round.
beside =
    directly { $direction ->
        [up] below
        [down] above
        [left] right of
       *[right] left of
    }
clue-beside = { so-many } { $set-any } { is } { beside } { $b-state-noun-article } { $b-state-noun-one }.
meaning-beside = Take { $set-literally }, whatever they are themselves, and count those that are { beside } { $b-article } { $b-noun-one } that is { $b-state-one }. { total }.

# $n of the $m. In the case "-all" the two are equal.
clue-share = Exactly { $n } of the { $m } { $set-having-other } { $b-is }.
clue-share-neighbours = Exactly { $n } of { set-whose } { $m } { $set-held-other } { $b-is }.
clue-share-all =
    { $m ->
        [1] The only
        [2] Both
       *[other] All { $m }
    } { $set-having } { $b-is }.
clue-share-all-neighbours =
    { $m ->
        [1] { set-whose } only
        [2] Both of { set-whose }
       *[other] All { $m } of { set-whose }
    } { $set-held } { $b-is }.
meaning-share = Take { $set-literally }, and count those that are { $set-state-other }. The count is exactly { $m }. Of those, the number that are also among { $b-literally } is exactly { $n }.

clue-one_of = { $a-name-is } one of { bound } { $set-having }.
clue-one_of-neighbours = { count }, including { $a-object }.
meaning-one_of = { $a-name } is { $a-state }. Take { $set-literally }, and count those that are { $set-state-other }, { $a-name } included. { total }.

# The special cases are "-within" (perhaps with its kind) for one set against itself,
# a selector's name for two sets of that kind in one state, and "-places" for any
# other two in one state, neither of them a tag.
more =
    { $relation ->
        [more] more
       *[as_many] just as many
    }
than =
    { $relation ->
        [more] than
       *[as_many] as
    }
# Without "in all", the place of the other side would seem to hold for a tag too.
a-side =
    { $a-kind ->
        [tag]
            { $b-kind ->
                [tag] { $a-having-other }
               *[other] { $a-having-other } { set-board.where }
            }
       *[other] { $a-state-noun-other } { $a-where-other }
    }
b-side =
    { $b-kind ->
        [tag]
            { $a-kind ->
                [tag] { $b-having-other }
               *[other] { $b-having-other } { set-board.where }
            }
       *[other] { $b-state-noun-other } { $b-where-other }
    }
clue-compare = There are { more } { a-side } { than } { b-side }.
clue-compare-places = There are { more } { $a-having-other } { than } { $b-where-other }.
clue-compare-within = There are { more } { $a-state-noun-other } { than } { $b-having-other }.
clue-compare-within-row = { $a-has-other } { more } { $a-held-other } { than } { $b-held-other }.
clue-compare-within-column = { clue-compare-within-row }
clue-compare-within-neighbours = { $a-has-other } { more } { $a-neighbour-state-other } { than } { $b-held-other }.
clue-compare-within-adjacent = { more } { $a-state-noun-other } { than } { $b-state-noun-other } share a side with { $a-object }.
clue-compare-within-tag = { more } { $a-any-other } are { $a-state-other } { than } { $b-state-other }.
clue-compare-tag = { more } { $a-any-other } { than } { $b-any-other } are { $a-state-other }.
clue-compare-adjacent = { more } { $a-state-noun-other } share a side with { $a-object } { than } with { $b-object }.
clue-compare-neighbours =
    { $relation ->
        [more] { $a-has-other } more { $a-held-other } than { $b-has-other }.
       *[as_many] { $pair } have the same number of { $a-held-other }.
    }
clue-compare-row =
    { $relation ->
        [more] { $a-has-other } more { $a-held-other } than row{"\\u00A0"}{ $b-row }.
       *[as_many] Rows { $a-row } and { $b-row } have the same number of { $a-held-other }.
    }
clue-compare-column =
    { $relation ->
        [more] { $a-has-other } more { $a-held-other } than column{"\\u00A0"}{ $b-column }.
       *[as_many] Columns { $a-column } and { $b-column } have the same number of { $a-held-other }.
    }
meaning-compare =
    Count the { $a-state-other } ones among { $a-literally }. Then count the { $b-state-other } ones among { $b-literally }. { $relation ->
        [more] The first count is greater than the second, which may be 0.
       *[as_many] The two counts are equal, and may both be 0.
    }

clue-implies = If { $a-name-is } { $a-state }, then { $b-name-is } { $b-state }.
meaning-implies = One thing is ruled out: that { $a-name } is { $a-state } while { $b-name } is not { $b-state }. If { $a-name } is not { $a-state }, this says nothing of { $b-name }.

# In these three the speaker is b. They also get $pair and its $gender, the two states in the plural as $both-0
# and $both-1, their nouns as $noun-0 and $noun-1, and the opposite state as $not-a-state and $not-b-state.
clue-exactly_one =
    { $b-person ->
        [first] Either { $a-name } is { $a-state } or I am
       *[third] Either { $a-name } or { $b-name } is { $a-state }
    }, but not both.
meaning-exactly_one = There are two possibilities: { $a-name } is { $a-state } and { $b-name } is { $not-b-state }, or { $a-name } is { $not-a-state } and { $b-name } is { $b-state }.
clue-alike = { $pair } are both { $both-0 } or both { $both-1 }.
meaning-alike = There are two possibilities: { $a-name } is { $a-state } and so is { $b-name }, or { $a-name } is { $not-a-state } and so is { $b-name }.
clue-different = Of { $pair-object }, one is { $a-state } and one is { $not-a-state }.
meaning-different = { meaning-exactly_one }

steps =
    { $n ->
        [1] 1 step
       *[other] { $n } steps
    }
# Without its first words, this would seem to say that the named square is not in the state.
clue-nearest = Not counting { $object }, the nearest { $set-state-noun-one } is { steps } from { $object }.
meaning-nearest = A step goes up, down, left or right. At least one { $set-noun-one } exactly { steps } from { $name } is { $set-state-one }, and none that is nearer. This says nothing of { $name }.

# "The forgeries in row 2 are connected" would promise two, and the clue promises only one.
clue-connected = { $set-has-other } one or more { $set-held-other }, all connected.
clue-connected-board = There are one or more { $set-state-noun-other }, all connected side to side.
clue-connected-both = The only 2 { $set-having-other } share a side.
meaning-connected = Take { $set-literally }. At least one is { $set-state-one }. If several are, they make one group, joined side to side with no gap.
meaning-connected-both = Take { $set-literally }. Two are { $set-state-other }, no more and no fewer, and those two touch at a side.

clue-most = { $set-has-other } more { $held-other } than any other { $member }.
clue-most-neighbours = { $set-has-other } more { $held-other } than anyone else.
clue-most-tag = { $set-any-other } include more { $held-other } than any other kind.
meaning-most = { survey } The count for { champion } is the greatest, with no tie.

clue-only = Only { count }.
clue-only-tag = { $set-any-other } are the only kind with { so-many } { $held }.
meaning-only = { survey } The count for { champion } is { $n }, and none of the other counts is { $n }.

clue-only_one = Just one { $member } has { so-many } { $held }.
meaning-only_one = { survey } One of the counts is { $n }, and none of the others is. The clue does not say which.

clue-each = Each { $member } has { so-many } { $held }.
meaning-each = { survey } Every one of the counts is { bound }.

## The glossary: an entry for any form, amount, relation or selector whose words need one.

term-neighbours = Neighbours
    .definition = The up to eight squares around one, diagonals included. No square is its own neighbour. “Around” means the same.
term-adjacent = Sharing a side
    .definition = Directly above, below, left or right. Diagonals do not count.
term-row = Row
    .definition = A line of squares across the board. Rows are numbered from the top.
term-column = Column
    .definition = A line of squares down the board. Columns are lettered from the left.
term-corners = Corners
    .definition = The four corner squares of the board.
term-edge = Edge
    .definition = The outermost squares of the board, corners included.
term-interior = Interior
    .definition = Every square that is not on the edge.
term-side = Above, below, left of, right of
    .definition = Every square to that side, as you see the board, but only in the same column or row.
term-between = Between
    .definition = The squares that separate two of one row or column. Those two do not count.
term-tag = Kind
    .definition = What a square is labelled as. Only the kinds on this board count.
term-beside = Directly
    .definition = In the very next square that way, as you see the board.
term-share = The only, both, all 3, 2 of the 3
    .definition = Each also gives the total: “the only” means exactly 1, “both” exactly 2, and “the 3” exactly 3.
term-one_of = One of, including
    .definition = The named square is in that state, and is included in the number.
term-implies = If … then
    .definition = It says nothing when the first part is false, and it does not work the other way round.
term-nearest = Step
    .definition = A move of one square up, down, left or right, so a diagonal takes two. Several squares may tie for nearest.
term-connected = Connected
    .definition = Joined side to side, never diagonally, with no gap. A single square counts.
term-most = More than any other
    .definition = More than each of the others, taken one at a time. A tie does not count.
term-more = More
    .definition = Strictly more. The smaller number may be 0.
term-as_many = Just as many, the same number
    .definition = Exactly equal. Both numbers may be 0.
term-at_most = At most
    .definition = That number or fewer, and perhaps none.
term-at_least = At least
    .definition = That number or more.
term-all = Every, all
    .definition = All of them, and there is at least one.
term-odd = Odd
    .definition = 1, 3, 5 and so on, so at least one.
term-even = Even
    .definition = 0, 2, 4 and so on. Zero is even.

# Only on the rules page, which gives each state's noun and adjective in the plural.
term-states = { $first-noun }, { $second-noun }
    .definition = In a clue, “{ $first-noun }” are { $first } { $squares }, and “{ $second-noun }” are { $second } ones.
term-speaker = I, me, my
    .definition = The square that gave the clue.

## In place of a theme's, on a board whose maker has their own words for the states. $state agrees with $square.

own-noun = { $state } { $square }
own-prompt = Read the clues, then choose a square that they prove one way or the other.
own-solved = Everyone is accounted for.
`;export{e as default};