var e=`### The review of a board, in English. It may be a team's or another racer's, so only a solo route is "yours".

review-loading = Going over the board…
review-to-board = See the board
review-to-room = To the room
review-opening = Given
review-clues =
    { $count ->
        [one] 1 clue
       *[other] { $count } clues
    }
review-routes = Two routes
    .taken =
        { $origin ->
            [room] Route taken
           *[other] Your route
        }
    .easiest = Easiest route
    .shade =
        { $count ->
            [1] 1 clue
            [2] 2 clues
           *[other] 3 or more
        }
    .detours =
        { $count ->
            [0] Every step was the easiest one open.
            [one] At 1 step of { $steps }, an easier one was open.
           *[other] At { $count } steps of { $steps }, an easier one was open.
        }
review-crux = The crux
    .about = The hardest step of the easiest route takes these { $count } clues at once. They settle { $names }.
    .none = This board has none: one clue at a time is always enough.
    .passed = It was cracked at step { $step }, which took { $time }.
    .not-passed = The play ended before it was cracked.
    .open = See why
review-look = Worth a second look
    .mistake =
        { $count ->
            [one] Mistake at { $time }
           *[other] { $count } mistakes at { $time }
        }
    .guess = Nothing settled { $name } yet, either way.
    .opposite = The clues proved the opposite: { $name } is { $state }.
    .longest = Longest think: { $time }
    .needed = { $name } took { review-clues }.
    .easier = { $name } would have taken only { $count }.
    .easiest = Nothing easier was open.
    .no-mistakes = No mistakes to go over.
    .unlisted =
        { $count ->
            [one] 1 later mistake is not shown.
           *[other] { $count } later mistakes are not shown.
        }
review-steps = Step by step
    .about = The time that each step took, and the fewest clues that proved it. Open one to see why.
    .none = No step was taken.
    .crux = crux
    .hinted = hint
    .easier = { $name } needed only { $count }

## One position

review-lesson =
    .crux = The crux
    .mistake = Mistake { $number } of { $count }
    .step = Step { $number } of { $count }
    .end = Where it ended
    .previous = Previous
    .next = Next
review-square = The board at that point
    .hidden = not known yet
    .known = { $state }
    .imagined = supposed to be { $state }
review-part-crux = { $name }
    .about = It takes { review-clues } at once to prove that { $name } is { $state }.
review-part-taken = Taken: { $name }
    .about = It took { review-clues } to prove that { $name } is { $state }.
review-part-easier = Easier: { $name }
    .about = It would have taken only { review-clues } to prove that { $name } is { $state }.
review-part-opposite = Missed: { $name }
    .about = The answer was the wrong way round. It takes { review-clues } to prove that { $name } is { $state }.
review-part-provable = Try { $name }
    .about = There was a way on: it takes { review-clues } to prove that { $name } is { $state }.
review-part-world = If { $state }
    .about = This board fits every clue that was showing, and on it { $name } is { $state }.
    .real = It is the real one, but nothing had ruled out the other yet.
    .unreal = It is not the real one, but nothing had ruled it out yet.
review-reasons = The reasoning
    .about = Pick a line to see it on the board.
    .missing = The reasoning did not load. Reload the page to see it.

## Problems

problem-review-forbidden = A board has a review once it is over, and in a room once its round is. Only those who played it, or are in its room, can open it.
    .title = This review is not open to you
problem-review-unauthorized = Open it in the browser where you played, or sign in to the same account.
    .title = A review is for whoever played the board
problem-review-not_found = The address may be cut short, or the moves of this board are no longer kept. Your other boards are in your history.
    .title = There is no such review
problem-review-bad_request = Only boards have one. Yours are in your history.
    .title = A Mystery has no review
`;export{e as default};