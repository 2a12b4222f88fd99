var e=`### The pages of the history, the rankings and leagues, in English.

## History

history-empty = Nothing here yet. Each board that you play alone will be listed, with your times and your streak.
history-elsewhere = Played on another device? Bring your history here
history-plays = Your plays
history-started = { DATETIME($day, dateStyle: "medium") }
history-mystery = Mystery · { $heading }
history-misses =
    { $count ->
        [one] 1 wrong guess
       *[other] { $count } wrong guesses
    }
history-hints =
    { $count ->
        [one] 1 hint
       *[other] { $count } hints
    }
history-ranked = Ranked
history-expired = Moves no longer kept
history-continue = Continue
history-unsolved = Not solved
levels = By level
    .about = Every board that you have solved alone. A clean one had no mistake and no hint.
    .loading = Adding up your boards…
    .size = { $size } boards
    .level = Level
    .solved = Solved
    .clean = Clean
    .best = Best
    .median = Median
chart = Your times
    .empty = Solve a board, and its time will be drawn here.
    .label = A bar chart of your times, oldest first. The list of plays below gives each one.
    .summary =
        { $count ->
            [one] One board so far, in { $fastest }.
           *[other] Your last { $count } boards, oldest first. Fastest: { $fastest }. Median: { $median }. Slowest: { $slowest }.
        }
    .clean = No mistakes or hints
    .helped = With mistakes or hints

## Rankings

ranking-period = Day or week
ranking-dates = Dates
ranking-daily = Day
    .span = { DATETIME($first, weekday: "long", month: "long", day: "numeric") }
    .earlier = Day before
    .later = Day after
    .about = Your first attempt at the daily board counts. Speed raises the score; mistakes and hints lower it.
ranking-weekly = Week
    .span = { DATETIME($first, month: "short", day: "numeric") } – { DATETIME($last, month: "short", day: "numeric") }
    .earlier = Week before
    .later = Week after
    .about = The weekly edition, ranked by boards solved and then by total score.
ranking-among = Ranked among
    .everyone = Everyone
    .league = A league
ranking-column =
    .place = Place
    .player = Player
    .days = Boards
ranking-empty = Nobody is ranked here yet.
    .past = Nobody is ranked here. Try another date.
ranking-total =
    { $count ->
        [one] 1 player is ranked.
       *[other] { $count } players are ranked.
    }
    .without = You have no result here.

## Leagues

leagues-about = A league is a private ranking of the daily and weekly boards, for the people you invite.
leagues-empty = You are in none yet. Start one, or open the link that a friend sent you.
league-new = Start a league
    .name = Name of the league
    .submit = Start the league
league-join = You are invited to a league
    .about =
        { $count ->
            [one] Its one member
           *[other] Its { $count } members
        } will see your name and your daily and weekly results. You can leave at any time.
    .joined = You are already in this league
    .open = Go to my leagues
    .submit = Join the league
league-ranking = See its ranking
league-link = Invitation link
league-members = Members ({ $count })
league-runs = runs the league
league-remove = Remove
    .named = Remove { $name }
    .sure = Remove { $name }? They can come back with the link, unless you renew it.
league-renew = Renew the link
    .sure = The old link will stop working. Members stay.
league-leave = Leave
    .sure = Leave this league? You will need its link to come back.
    .runs = Leave this league? The next member on the list will run it.
    .last = You are its last member, so leaving ends this league.

## Problems

problem-ranking-not_found = You may have left that league, or it has ended. Choose “Everyone”.
    .title = There is no such ranking
problem-ranking-forbidden = A league’s ranking is for its members. Choose “Everyone”.
    .title = That ranking is not open to you
problem-ranking-unauthorized = Sign in as one of its members, or choose “Everyone”.
    .title = That ranking is a league’s own
problem-ranking-bad_request = Check the address, or open the rankings from the front page.
    .title = There is no such ranking
problem-invite-not_found = The link may be cut short or renewed, or the league has ended. Ask a member to send it again.
    .title = That invitation does not work
problem-league-not_found = Reload the page to see it as it is now.
    .title = The league has changed
problem-league-forbidden = Reload the page to see who runs it now.
    .title = Only whoever runs the league can do that
problem-league_full = Ask whoever runs it to make room, or start one of your own.
    .title = That league is full
problem-too_many_leagues = Leave one on the leagues page, then try again.
    .title = You are in too many leagues
`;export{e as default};