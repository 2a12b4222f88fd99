var e=`### Results in English: a solved board, and the ways to the pages about a player.

sections = Your results and account
    .title = How are you doing?
    .about = Keep a streak going, see where you stand, and start a league with friends.
section-rankings = Rankings
section-leagues = Leagues
section-history = History
section-account = Account
list-loading = Fetching the list…
list-more = Show more
number = { $number }
score = Score
points =
    { $count ->
        [one] 1 point
       *[other] { $count } points
    }
own-mark = (you)
streak = Daily streak
    .current = Current streak
    .longest = Longest streak
    .about = Solve the daily board on its own day to keep the streak going.
    .days =
        { $count ->
            [one] 1 day
           *[other] { $count } days
        }

## A solved board

result-place = #{ $place }
    .daily = Place
    .weekly = Place in week
    .would-be = You would be
result-unranked = This play is not ranked: only a first attempt, finished in time, is.
result-superseded = You had opened that board before, on another device or in this account, and only the first attempt is ranked.
result-seen = You saw this board in a room first, so this play is not ranked.
result-ranking = See the ranking
result-again = Fetch my place and streak
nudge-sign-in = Guests are not listed here.
    .link = Sign in to take your place
nudge-name = You are listed as “{ $name }”.
    .link = Choose a name
send-board = Challenge a friend
see-results = See the results
review = Review
    .to-replay = Back to the replay
share = Share
    .copy = Copy my result
    .copied = Copied. It gives no answer away.
    .by-hand = This browser would not copy it. It is selected, so copy it from there.
    .loading = Drawing your grid…
    .again = Fetch my grid
    .line = { level } · { $time } · { points }
    .legend = { $clean } clean · { $hinted } hint · { $mistaken } mistake
    .grid = Your squares. Clean: { $clean }. With a hint: { $hinted }. With a mistake: { $mistaken }.
own-place = Your place
    .would-be = You would be
    .of = { $place } of { $total }
    .alone = Nobody else is ranked here so far.
    .percentile = As good as or better than { $percentile }% of players.
`;export{e as default};