### Clues in English. A theme supplies the nouns and states, and may override any message here.
### Every clue must have one possible meaning. The first letter of a sentence is capitalised for you.

## Small words.
##
##   article   for a noun or state with that $gender and $initial, unless it has its own .article
##   couple    two names; $initial and $opening are the first one and two letters of the second
##   mixed     only in a language with gender: its .gender is that of two names that differ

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
row = row{"\u00A0"}{ $row }
column = column{"\u00A0"}{ $column }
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

## Sets of squares: one message for each selector, falling back on `set`.
##
##   $noun, $state, $article   the theme's words
##   $gender, $number          what to agree with; $number is "one" or "other"
##   .where                    follows a noun, and reaches the other attributes as $where
##   .is                       says of some squares that they are in the set
##   .any                      squares of the set
##   .having                   squares of the set that are in $state
##   .literally                the whole set, spelt out

set =
    .any = { $noun } { $where }
    .having = { $state } { $noun } { $where }
    .literally = the { $noun } { $where }
set-board =
    .where = { -whole-board }
set-neighbours =
    .where = neighbouring { $name }
    .is =
        { $number ->
            [one] is a neighbour
           *[other] are neighbours
        } of { $name }
    .any = { neighbour } of { $name }
    .having = { $state } { neighbour } of { $name }
    .literally = the { $noun } that touch { $name } at a side or a corner
set-adjacent =
    .where = sharing a side with { $name }
    .is =
        { $number ->
            [one] shares
           *[other] share
        } a side with { $name }
    .literally = the { $noun } that touch { $name } at a side (not diagonally)
set-row =
    .where = in { row }
    .is = { is } in { row }
set-column =
    .where = in { column }
    .is = { is } in { column }
set-corners =
    .where =
        { $number ->
            [one] in a corner
           *[other] in the corners
        }
    .is = { is } { set-corners.where }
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
            [up] above { $name } in { column }
            [down] below { $name } in { column }
            [left] left of { $name } in { row }
           *[right] right of { $name } in { row }
        }
    .is = { is } { set-side.where }
    .literally = the { $noun } { $where } (at any distance)
set-between =
    .where = between { $pair }
    .is = { is } between { $pair }
    .literally = the { $noun } in the straight line between { $pair } (not those two)
set-tag =
    .is =
        { $number ->
            [one] is { $article } { $noun }
           *[other] are { $noun }
        }
    .any = { $noun }
    .having = { $state } { $noun }
    .literally = the { $noun }

## From here on, a set arrives under its role (set, a or b):
##
##   $set-any-one, $set-any-other          painting in row 2, paintings in row 2
##   $set-having-one, $set-having-other    forged painting in row 2, …
##   $set-noun-one, $set-state-other, …    the bare noun and the bare state
##   $set-literally, $set-gender           the set spelt out, and the gender of its noun
##   $set-article                          the indefinite article for its squares in the state
##   $set-name, $set-row, …                what the selector points at
##   $b-is-one, $b-where-other, …          of a second set that crosses it, agreeing with the first
##
## The squares that two sets share. A message named for the kinds of set is preferred. It replaces
## $set-any-one and $set-any-other, but the other phrases are still those of the first set alone.

overlap =
    { $number ->
        [one] { $set-any-one } that { $b-is-one }
       *[other] { $set-any-other } that { $b-is-other }
    }
overlap-tag =
    { $number ->
        [one] { $set-any-one } { $b-where-one }
       *[other] { $set-any-other } { $b-where-other }
    }
overlap-adjacent-adjacent =
    { $number ->
        [one] { $set-any-one }
       *[other] { $set-any-other }
    } and a side with { $b-name }
overlap-neighbours-neighbours = { neighbour } common to { $set-name } and { $b-name }

## What counted squares are or do. It reaches `so-many` as $does-one and $does-other.

in-state =
    { $number ->
        [one] is { $set-state-one }
       *[other] are { $set-state-other }
    }
# $direction leads from the counted square to the one in the state, so the wording turns it round.
beside =
    { is } directly { $direction ->
        [up] below
        [down] above
        [left] right of
       *[right] left of
    } { $b-article } { $b-state-one } { $b-noun-one }

## Amounts: $amount is the kind, and $n the number if it has one.

bound =
    { $amount ->
        [at_least] at least { $n }
        [at_most] at most { $n }
       *[exactly] exactly { $n }
    }
so-many =
    { $amount ->
        [none] no { $set-any-one } { $does-one }
        [all] every { $set-any-one } { $does-one }
        [odd] an odd number of { $set-any-other } { $does-other }
        [even] an even number of { $set-any-other } { $does-other }
       *[other]
            { bound } { $n ->
                [1] { $set-any-one } { $does-one }
               *[other] { $set-any-other } { $does-other }
            }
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
## in the state as $held-one, $held-other and $held-gender.

family =
    .held = { $state } { $noun }
family-rows = row
    .literally = each row
family-columns = column
    .literally = each column
family-tags = kind
    .literally = each kind of { $set-noun-one } on the board
family-neighbourhoods = { $set-any-one }
    .literally = each { $set-any-one } (its neighbours count wherever they are)
    .held = { $state } { neighbour }

holding =
    { $n ->
        [0] no { $held-other }
        [1] { bound } { $held-one }
       *[other] { bound } { $held-other }
    }
champion =
    { $kind ->
        [row] row{"\u00A0"}{ $set-row }
        [column] column{"\u00A0"}{ $set-column }
        [tag] the { $set-noun-other }
       *[neighbours] { $set-name }
    }
survey = Count the { $held-other } of { $member-literally }.

## Statements: a clue and a meaning for each form. A suffix marks a special case, which is preferred
## where it applies. A named square arrives as $a-name and $a-state.

clue-count = { so-many }.
meaning-count = Take { $set-literally }, and count those that are { $set-state-other }. { total }.
clue-count-square = { $a-name } is { $a-state }.
meaning-count-square = { $a-name } is { $a-state }. This says nothing of any other square.

clue-overlap = { so-many }.
meaning-overlap = Take { $set-literally }. Keep only those that are also among { $b-literally }, and count the { $set-state-other } ones. { total }.

clue-beside = { so-many }.
meaning-beside = Take { $set-literally }, whatever they are themselves, and count those that { $does-other }. { total }.

clue-share =
    Exactly { $n } of the { $m } { $set-having-other } { $n ->
        [1] { $b-is-one }
       *[other] { $b-is-other }
    }.
clue-share-all =
    { $m ->
        [1] The only { $set-having-one } { $b-is-one }.
        [2] Both { $set-having-other } { $b-is-other }.
       *[other] All { $m } { $set-having-other } { $b-is-other }.
    }
meaning-share = Take { $set-literally }, and count those that are { $set-state-other }. The count is exactly { $m }. Of those, the number that are also among { $b-literally } is exactly { $n }.

clue-one_of = { $a-name } is one of { bound } { $set-having-other }.
meaning-one_of = { $a-name } is { $a-state }. Take { $set-literally }, and count those that are { $set-state-other }, { $a-name } included. { total }.

# The special cases are "-within" for one set against itself, and a selector's name for two sets of
# that kind in one state.
clue-compare =
    { $relation ->
        [more] There are more { $a-having-other } than { $b-having-other }.
       *[as_many] There are exactly as many { $a-having-other } as { $b-having-other }.
    }
clue-compare-within =
    { $relation ->
        [more] More { $a-any-other } are { $a-state-other } than { $b-state-other }.
       *[as_many] Exactly as many { $a-any-other } are { $a-state-other } as are { $b-state-other }.
    }
clue-compare-neighbours =
    { $relation ->
        [more] { $a-name } has more { $a-state-other } neighbours than { $b-name } has.
       *[as_many] { $a-name } and { $b-name } have the same number of { $a-state-other } neighbours.
    }
clue-compare-row =
    { $relation ->
        [more] Row { $a-row } has more { $a-state-other } { $a-noun-other } than row{"\u00A0"}{ $b-row }.
       *[as_many] Rows { $a-row } and { $b-row } have the same number of { $a-state-other } { $a-noun-other }.
    }
clue-compare-column =
    { $relation ->
        [more] Column { $a-column } has more { $a-state-other } { $a-noun-other } than column{"\u00A0"}{ $b-column }.
       *[as_many] Columns { $a-column } and { $b-column } have the same number of { $a-state-other } { $a-noun-other }.
    }
meaning-compare =
    Count the { $a-state-other } ones among { $a-literally }. Then count the { $b-state-other } ones among { $b-literally }. { $relation ->
        [more] The first count is greater than the second, which may be 0.
       *[as_many] The two counts are equal, and may both be 0.
    }

clue-implies = If { $a-name } is { $a-state }, then { $b-name } is { $b-state }.
meaning-implies = One thing is ruled out: that { $a-name } is { $a-state } while { $b-name } is not { $b-state }. If { $a-name } is not { $a-state }, this says nothing of { $b-name }.

# These three also get $pair and its $gender, the two states in the plural as $both-0 and $both-1, and
# the opposite state as $not-a-state and $not-b-state.
clue-exactly_one = Either { $a-name } or { $b-name } is { $a-state }, but not both.
meaning-exactly_one = There are two possibilities: { $a-name } is { $a-state } and { $b-name } is { $not-b-state }, or { $a-name } is { $not-a-state } and { $b-name } is { $b-state }.
clue-alike = { $pair } are either both { $both-0 } or both { $both-1 }.
meaning-alike = There are two possibilities: { $a-name } is { $a-state } and so is { $b-name }, or { $a-name } is { $not-a-state } and so is { $b-name }.
clue-different = One of { $pair } is { $a-state } and the other is { $not-a-state }.
meaning-different = { meaning-exactly_one }

steps =
    { $n ->
        [1] 1 step
       *[other] { $n } steps
    }
clue-nearest = Not counting { $name }, the nearest { $set-state-one } { $set-noun-one } is { steps } from { $name }.
meaning-nearest = A step goes up, down, left or right. At least one { $set-noun-one } exactly { steps } from { $name } is { $set-state-one }, and none that is nearer. This says nothing of { $name }.

clue-connected = The { $set-having-other } (1 or more) form one unbroken line.
clue-connected-board = The { $set-having-other } (1 or more) are all connected, side to side.
clue-connected-both = Exactly 2 { $set-any-other } are { $set-state-other }, and they share a side.
meaning-connected = Take { $set-literally }. At least one is { $set-state-one }. If several are, they make one group, joined side to side with no gap.
meaning-connected-both = Take { $set-literally }. Two are { $set-state-other }, no more and no fewer, and those two touch at a side.

clue-most = { champion } has more { $held-other } than any other { $member }.
clue-most-neighbours = { champion } has more { $held-other } than any other { $member } has.
clue-most-tag = There are more { $set-having-other } than { $held-other } of any other single kind.
meaning-most = { survey } The count for { champion } is the greatest, with no tie.

clue-only = { champion } is the only { $member } with { holding }.
clue-only-tag = { champion } are the only kind with { holding }.
meaning-only = { survey } The count for { champion } is { $n }, and none of the other counts is { $n }.

clue-only_one = Exactly one { $member } has { holding }.
meaning-only_one = { survey } One of the counts is { $n }, and none of the others is. The clue does not say which.

clue-each = Each { $member } has { holding }.
meaning-each = { survey } Every one of the counts is { bound }.

## The glossary: an entry for any form, amount, relation or selector whose words need one.

term-neighbours = Neighbours
    .definition = The up to eight squares around one, diagonals included. No square is its own neighbour.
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
    .definition = Every square to that side, as you see the board, in the same column or row.
term-between = Between
    .definition = The squares that separate two of one row or column. Those two do not count.
term-tag = Kind
    .definition = What a square is labelled as. Only the kinds on this board count.
term-beside = Directly
    .definition = In the very next square that way, as you see the board.
term-share = The only, both, all 3, 2 of the 3
    .definition = Each also gives the total: “the only” means exactly 1, “both” exactly 2, and “the 3” exactly 3.
term-one_of = One of
    .definition = The named square is in that state, and is included in the number.
term-implies = If … then
    .definition = It says nothing when the first part is false, and it does not work the other way round.
term-nearest = Step
    .definition = A move of one square up, down, left or right, so a diagonal takes two. Several squares may tie for nearest.
term-connected = Unbroken, connected
    .definition = Joined side to side, never diagonally, with no gap. A single square counts.
term-most = More than any other
    .definition = More than each of the others, taken one at a time. A tie does not count.
term-more = More
    .definition = Strictly more. The smaller number may be 0.
term-as_many = As many, the same number
    .definition = Exactly equal. Both numbers may be 0.
term-at_most = At most
    .definition = That number or fewer, and perhaps none.
term-at_least = At least
    .definition = That number or more.
term-all = Every
    .definition = All of them, and there is at least one.
term-odd = Odd
    .definition = 1, 3, 5 and so on, so at least one.
term-even = Even
    .definition = 0, 2, 4 and so on. Zero is even.
