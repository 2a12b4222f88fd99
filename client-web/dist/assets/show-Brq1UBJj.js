var e=`### The projector, the overview of a class and a room's past rounds, in English.

## The overview of a class. A pupil's gender is not known, so no word may depend on it.

overview = Who is stuck where
    .racing = You are in this race too, so the others’ progress stays hidden from you. To see it, stand and watch before the next round.
    .waiting = Waiting for the first moves…
    .moving = Nobody has been stuck for { $seconds } seconds.
    .stuck = Stuck for { $seconds } seconds or more: { $stuck } of { $playing }.
    .at =
        { $count } stopped with { $squares ->
            [one] 1 square showing
           *[other] { $squares } squares showing
        }.
    .most-missed = Most missed square: { $square } ({ $count } of { $playing }).
    .missed = Missed { $squares }
    .counts =
        { $mistakes ->
            [one] 1 mistake
           *[other] { $mistakes } mistakes
        } · { $hints ->
            [one] 1 hint
           *[other] { $hints } hints
        }
    .squares = { $count } of { $total } squares showing
    .thinking = thinking
    .standing = stuck
    .solved = solved
    .stopped = stopped

## Past rounds

past-rounds = Past rounds ({ $count })
    .download = Download all as CSV
    .more = These are the last { $count } rounds.
past-round = Round { $number }
    .match = Match { $number }
    .won = Won by { $winners }
    .solved = Solved
    .unsolved = Not solved
past-columns =
    .player = Player
    .time = Time
    .mistakes = Mistakes
    .points = Points

## The projector

projector-join = Scan the code, or go to
    .late = Join at
projector-empty = Names appear here as people join.
stage-choose = Choose a round
stage-show =
    .players = Show players
    .result = Show result
stage-teams = Teams
stage-playlist = Rounds of the match
stage-round-of = Round { $number } of { $count }
stage-rules =
    .deduction =
        { $mode ->
            [split] Each of you holds different clues, so talk! The first team to finish wins.
            [coop] One board for each team. The first team to finish wins.
           *[race] The same board for everyone. The fastest wins, and mistakes cost time.
        }
    .mystery =
        { $mode ->
            [coop] Guess together. The first team to name the country wins.
           *[race] Whose flag is it? The first to name the country wins.
        }
    .hints = A hint adds { $seconds } s.
stage-left = left
stage-finished =
    .deduction = finished
    .mystery = found it
stage-others = and { $count } more
    .racers = and { $count } more in the race
    .teams =
        { $count ->
            [one] and 1 more team
           *[other] and { $count } more teams
        }
stage-together = Everyone together: { $percent }%
stage-tie = { $count } share the win!
stage-match-over = The match is over
stage-squares =
    { $count ->
        [one] { $count } square
       *[other] { $count } squares
    }
stage-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
stage-table = Points so far
    .match = The match so far
stage-awards = Awards
stage-solution = The solution
    .skip = Skip to the whole solution
`;export{e as default};