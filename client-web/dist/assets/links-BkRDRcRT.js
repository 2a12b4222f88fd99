var e=`### Boards that have a link, in English: sending one, its page, its ghosts, its results, and playing it in a room.

link-making = Making the link…
link-field = Link to this board
link-share = Send the link
link-challenge = Whoever opens it plays this same board, and races your time. It gives nothing away.
link-makers = Someone made this board, so this is their link. Whoever plays it appears in their results.
link-sign = Your name, so they know who sent it
link-named = Others will see you as { $name }.
link-open = Open the board’s page
link-from = { $name } sent you a board
    .someone = A board for you
    .you = Your board
link-players =
    { $count ->
        [0] No players yet
        [one] 1 player
       *[other] { $count } players
    }
link-language = Clues in { $language }
link-notice = Your first attempt counts. The sender and others who finish will see your name, time, mistakes, hints and moves. Later players may race your pace.
    .earlier = You began this board before, and that attempt is the one that counts.
    .daily = This is today’s daily, so it counts as your daily too.
    .weekly = This is one of this week’s boards, so it counts for your week too.
    .seen = You have seen this board before, and your row will say so.
link-closes = The last day to start is { DATETIME($day, month: "long", day: "numeric") }.
link-closed = This board closed on { DATETIME($day, month: "long", day: "numeric") }, and takes no new players. Whoever sent it can open it again.
link-name = Your name for the table (optional)
link-play = Play
    .own = Play it yourself
    .continue = Continue
    .enter = Add my result
    .see = See my board
link-together = Play it in a room
link-edit = Edit
link-redraw = Draw new clues
    .done = The board has new clues, and the same link.
closing = Last day to start
    .save = Set
    .none = With no date, it stays open.
    .set = Nobody new can start after { DATETIME($day, month: "long", day: "numeric", year: "numeric") }. Later finishes are marked late.
    .clear = Remove the date
withdraw = Withdraw the link
    .shared = The link will stop working, and its table will be deleted. This cannot be undone.
    .made = The link will stop working, and its table and all that you wrote will be deleted. This cannot be undone.

## Ghosts

ghosts = How far each player had come by now
    .you = You
    .sharer = Sender
    .guest = Guest
    .none = Nobody to race yet. You set the pace.
    .withdrawn = The link has been withdrawn. You can still finish.
    .hidden = The ghosts are hidden.
    .hide = Hide the ghosts
    .show = Show the ghosts
    .again = Fetch the ghosts

## Results

results = Results
    .none = Nobody has played yet. Send the link, and each player appears here as they start.
    .order = Best score first: time, mistakes and hints all count. Choose a name for its replay.
    .csv = Download as CSV
results-title = Results · { $title }
results-back = All results
results-to-board = The board
results-locked = Finish this board to see its results. “{ results-to-board }” above leads to it.
results-column =
    .player = Player
    .time = Time
    .mistakes = Mistakes
    .hints = Hints
results-progress = { $done } of { $squares }
results-remark =
    .sharer = sender
    .in_room = in a room
    .seen_before = had seen it
    .late = late
results-replay = Replay: { $name }
results-name = Put your name on your row
    .save = Save
results-remove = Remove a row
    .done = Done
    .one = Remove
    .named = Remove { $name }
    .question = Remove { $name } from the table for good?
stuck = Where most got stuck
    .step =
        Step { $step } of { $steps }, which proves { $names } from { $clues ->
            [one] one clue
           *[other] { $clues } clues at once
        }.
    .players =
        { $of ->
            [one] The only player so far stopped or thought longest there.
           *[other] { $players } of { $of } players stopped or thought longest there.
        }
    .spoiler = Show it, though I have not played
spoiler = You were not in this round. Its replay gives the whole board away.
    .daily = This round was on the daily. If you see it before you have solved it alone, you cannot be ranked on it.
    .weekly = This round was on one of this week’s boards. If you see it before you have solved it alone, it will not count in your weekly ranking.
    .own = A replay gives the whole board away. If you play it afterwards, your row will say that you had seen it.
    .show = Show the replay

## My boards

boards-none = You have no boards yet. Make one, or solve any board and choose “{ send-board }”.
boards-draft = Continue your draft
boards-new = Send a new board
    .about = A fresh board that you have not seen either: a race, or homework.
    .make = Make the link
boards-made = Made { DATETIME($day, month: "short", day: "numeric") }
boards-shared = Shared { DATETIME($day, month: "short", day: "numeric") }
boards-closed = Closed
boards-kept = { $count } of at most { $limit }. They last as long as your account.
    .guest = As a guest you can manage them only from this browser.

## In a room

source = Board
    .new = New
    .daily = Daily
    .own = Mine
    .link = Link
source-day = Day
source-today = Today’s daily can be played only as co-op. Solving it keeps the streak of everyone who plays. Nobody who sees it here can be ranked on it afterwards.
source-week = This is one of this week’s boards. For those who see it here before solving it alone, it no longer counts in the weekly ranking.
source-own = One of your boards
source-none = You have no boards yet. Make one from the front page, or paste a link.
source-link = Paste a board’s link
seen-by =
    { $count ->
        [one] { $players } has seen this board before.
       *[other] { $players } have seen this board before.
    }
    .nobody = Nobody here has seen this board.

## Problems

problem-board-not_found = Its link may have been withdrawn, or cut short. Ask whoever sent it.
    .title = There is no such board
problem-board-forbidden = Only whoever made or shared it can do that, from the browser or the account that they used.
    .title = This board is someone else’s
problem-link_closed = Ask whoever sent it to open it again.
    .title = This board has closed
problem-table_full = Its table has no room for another player. Ask whoever sent it for a new one.
    .title = This board is full
problem-too_many_boards = Withdraw one in “{ my-boards }”, then try again.
    .title = You have as many boards as one player may
problem-already_played = You can still change its words. For other clues or art, make a new board.
    .title = Others have played this board
problem-no_chain = Try again, or edit the board and choose another level.
    .title = No clues were found that prove those culprits
problem-coop_only = Choose co-op, or an earlier day.
    .title = Today’s daily is for co-op only
`;export{e as default};