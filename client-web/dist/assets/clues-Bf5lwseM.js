var e=`### Clues in English. A theme supplies the nouns and states, and may override any message here.

## Sets of squares: one message for each selector.
##
##   $noun, $state     the theme's words, already agreeing with $gender and $number
##   $number           "one" or "other"
##   .having           the same set, narrowed to its squares in $state
##   .gender           only for a set that has a noun of its own, in a language that needs it

set-board = { $noun } { -whole-board }
    .having = { $state } { $noun } { -whole-board }
set-neighbours = { neighbour } of { $name }
    .having = { $state } { neighbour } of { $name }
set-row = { $noun } in row{"\\u00A0"}{ $row }
    .having = { $state } { set-row }
set-column = { $noun } in column{"\\u00A0"}{ $column }
    .having = { $state } { set-column }
set-corners = corner { $noun }
    .having = { $state } { set-corners }
set-edge = { $noun } on the edge
    .having = { $state } { set-edge }
set-between = { $noun } between { $first } and { $second }
    .having = { $state } { set-between }
set-tag = { $noun }
    .having = { $state } { $noun }

neighbour =
    { $number ->
        [one] neighbour
       *[other] neighbours
    }

## Statements. Each set arrives under its role (set, a or b), in both numbers:
##
##   $set-one, $set-other                  painting in row 2, paintings in row 2
##   $set-having-one, $set-having-other    forged painting in row 2, …
##   $set-noun-one, $set-state-other, …    the bare noun and the bare state
##   $set-gender                           for articles and numerals
##   $set-name, $set-row, …                what the selector points at

count-exactly = Exactly { $n } { so-many-are }.
count-at_least = At least { $n } { so-many-are }.
count-at_most = At most { $n } { so-many-are }.
count-none = No { $set-one } is { $set-state-one }.
count-all = Every { $set-one } is { $set-state-one }.

so-many-are =
    { $n ->
        [one] { $set-one } is { $set-state-one }
       *[other] { $set-other } are { $set-state-other }
    }

compare-more = There are more { $a-having-other } than { $b-having-other }.
compare-as_many = There are exactly as many { $a-having-other } as { $b-having-other }.

## Shorter comparisons, all optional: "-within" for one set against itself, and a selector's name for
## two sets of that kind in one state.

compare-more-within = More { $a-other } are { $a-state-other } than { $b-state-other }.
compare-as_many-within = Exactly as many { $a-other } are { $a-state-other } as are { $b-state-other }.
compare-more-neighbours = { $a-name } has more { $a-state-other } neighbours than { $b-name } has.
compare-as_many-neighbours = { $a-name } and { $b-name } have the same number of { $a-state-other } neighbours.
compare-more-row = Row { $a-row } has more { $a-state-other } { $a-noun-other } than row{"\\u00A0"}{ $b-row }.
compare-as_many-row = Rows { $a-row } and { $b-row } have the same number of { $a-state-other } { $a-noun-other }.
compare-more-column = Column { $a-column } has more { $a-state-other } { $a-noun-other } than column{"\\u00A0"}{ $b-column }.
compare-as_many-column = Columns { $a-column } and { $b-column } have the same number of { $a-state-other } { $a-noun-other }.
`;export{e as default};