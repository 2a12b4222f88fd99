### The projector, the overview of a class and a room's past rounds, in English.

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
    .most-missed = The most missed square is { $square }, by { $count }.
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
    .race = Race
    .coop =
        { $teams ->
            [true] Team race
           *[false] Co-op
        }
    .split =
        { $teams ->
            [true] Split clues in teams
           *[false] Split clues
        }
    .mystery = Mystery
    .won = Won by { $winners }
    .solved = Solved
    .unsolved = Not solved
past-columns =
    .player = Player
    .time = Time
    .mistakes = Mistakes
    .points = Points
