var e=`### Every screen in English, apart from clues and what a theme says.

product = Hunchless
window-title = { $title } · { product }
to-front = Go to the front page
try-again = Try again
try-again-in = Try again { $when }.
reload = Reload
dismiss = Close
cancel = Cancel
settings-title = Settings
menu = Menu
page-loading = Fetching the page…
theme-loading = Fetching the pictures…

## Front page

front-title = No hunches. Only proof.
front-pitch = Every clue is true, and you never need to guess.
front-daily = Play today’s board
front-today =
    { $progress ->
        [started] Continue today’s board
        [finished] See today’s board
       *[open] { front-daily }
    }
front-tutorial = New here? Learn in two minutes
front-daily-note = The same board for everyone. No sign-up.
front-daily-seen = You have seen today’s board in a room. You can still play it alone, but it will not be ranked.
friends-title = Play with friends
friends-about = Share a link and play live: together, in a race, or team against team. A class gets made-up names and no chat.
friends-open = Open a room
friends-class = Open a class
friends-code = Or type a room’s code
friends-join = Join
public-title = Race whoever is here
public-about = A short public race that starts by itself within seconds.
public-game = Game
    .deduction = Deduction
    .mystery = Mystery
public-playing =
    { $count ->
        [0] Nobody is playing this now. You would race ghosts or a pacer.
        [one] 1 person is playing now.
       *[other] { $count } people are playing now.
    }
public-play = Play now
my-rooms = My rooms
    .own =
        { $kind ->
            [class] Your class
           *[room] Your room
        }
    .joined =
        { $kind ->
            [class] { $name }’s class
           *[room] { $name }’s room
        }
    .seen = { DATETIME($day, month: "short", day: "numeric") }
    .all = Show all { $count }
    .fewer = Show fewer
mystery-title = Mystery
mystery-about = Name the hidden country from hints about its flag. Each wrong guess brings another hint.
mystery-play = Play Mystery
studio-title = Your own boards
studio-about = Put your friends or your class on a board, and send them the link.
studio-open = Make a board
my-boards = My boards
free-title = Free play
free-about = A fresh board, as hard and as large as you like.
free-start = Start a board
choose-level = Level
choose-size = Size
size-columns = { $width } columns
choose-theme = Theme
theme-any = Any theme
level-choice = { $level } · { level-name }
level-named = Level { $level } · { level-name }
level-name =
    { $level ->
        [1] Gentle
        [2] Easy
        [3] Steady
        [4] Tricky
        [5] Hard
        [6] Severe
       *[7] Fiendish
    }
making-board = Making the board…

## Editions. $when is a phrase such as "in 5 hours".

calendar-loading = Fetching the calendar…
progress-locked = Locked
progress-open = Not started
progress-started = Started
progress-finished = Solved
progress-finished-in = Solved in { $time }
week-title = This week
week-about = Seven boards in one theme. One unlocks each day, from a gentle Monday to a fiendish Sunday.
week-open = See the week’s boards
week-day = { DATETIME($day, weekday: "long") }
week-unlocks = Unlocks { $when }
week-finished = You have solved { $count } of 7.
week-next-edition = A new week begins { $when }.
archive-title = Archive
archive-about = Missed a day? Every daily board stays here, to play when you like.
archive-since = One for each day since { DATETIME($day, day: "numeric", month: "long", year: "numeric") }, harder as each week goes on.
archive-young = This server is new, so its archive is still short. It gains one board each day.
    .link = Free play on the front page has as many as you like.
archive-open = Browse the archive
archive-months = Months
archive-earlier = Earlier month
archive-later = Later month
archive-month = { DATETIME($month, month: "long", year: "numeric") }
archive-day = { DATETIME($day, weekday: "long", month: "long", day: "numeric") }. Level { $level }. { $status }.
archive-finished =
    { $open ->
        [0] There are no boards in this month.
       *[other] You have solved { $count } of { $open } in this month.
    }
heading-daily = Daily · { DATETIME($day, month: "short", day: "numeric") }
heading-weekly = Weekly · { DATETIME($day, weekday: "short") }
heading-archive = Archive · { DATETIME($day, month: "short", day: "numeric") }
heading-shared = Shared board
new-day = The clock of a new board starts only when you open it.
    .title = A new day has begun
    .unfinished = Your unfinished board is just as you left it.
continue-yesterday = Continue yesterday’s board
continue-earlier = Continue the board of { DATETIME($day, month: "long", day: "numeric") }
finish-daily-in = The next daily board comes { $when }.
finish-weekly-in = You are up to date. The next board unlocks { $when }.
finish-next-weekly = Play { DATETIME($day, weekday: "long") }’s board
finish-next-archive = Play the board of { DATETIME($day, month: "long", day: "numeric") }

## Play

play-loading = Fetching the board…
play-held-up = This page keeps trying, and the board will open by itself.
level = Level { $level }
mistakes =
    { $count ->
        [one] 1 mistake
       *[other] { $count } mistakes
    }
board = Board
    .what-if = Board, in a what-if
    .counter-example = Another board that fits the clues
board-row = Row
square = { $name }, { $coordinate }, { $tag }, { $state }.
square-hidden = not known yet
square-checking = being checked
square-by = Revealed by { $player }.
square-clue = Clue: { $clue }
square-remark = No clue. It says: { $line }
square-line = It says: { $line }
clues = Clues
clues-folded = Used clues ({ $count })
clue-opening = Given
answers = What do the clues prove about { $name } ({ $coordinate }, { $tag })?
    .close = Put the answers away
tap-checking = Checking { $name } with the server. You can go on once it answers.
tap-not_forced = The clues don’t prove that { $name } is { $state }. One mistake. Choose again.
tap-earlier = Your answer that { $name } is { $state } was a mistake.
tap-already_revealed = { $name } was already revealed. That is no mistake.
tap-unavailable = The server could not check { $name }. Nothing was counted. Try again shortly.
tap-refused = The server did not take that answer. Nothing was counted. Reload the page.
announce-revealed = { $name } is { $state }.
announce-clue = New clue: { $clue }
announce-mistake = { $player } made a mistake on { $name }.
finish-title =
    { $mistakes ->
        [0] Solved without a slip!
       *[other] Solved!
    }
finish-time = Time
finish-mistakes = Mistakes
finish-another = Play another board

## Rooms

name-room = You are joining room { $code }.
name-title = What should we call you?
name-why = The others in the room will see this name. In a class, only the teacher will. We only ask once.
name-label = Your name
name-submit = Enter the room
room-opening = Opening a room…
room-joining = Joining the room…
room-title = Room { $code }
room-code = Room code
room-about = Send your friends the link, or tell them the code. They can join during a round too.
room-players = Players ({ $count } of { $seats })
roster = Players
invite-link = Link to this room
invite-copy = Copy
invite-copied = Copied. Paste it to your friends.
invite-by-hand = This browser would not copy the link. It is selected, so copy it from there.
round-first = Start the round
round-next = Start the next round
round-waiting-first = Waiting for { $host } to start the round.
round-waiting-next = Waiting for { $host } to start the next round.

## Problems: problem-SUBJECT-CAUSE, or else problem-CAUSE, or else problem.

problem = Reload the page and try again.
    .title = Something went wrong
problem-unreachable = Check your connection, then try again.
    .title = The server did not answer
why-start-rate_limited = This server limits how many guests, rooms and games one player or network may start in a short time.
why-start-unavailable = It cannot start anything new just now.
why-name-rate_limited = This server limits how many new players and names may come from one network.
problem-unavailable = Wait a moment, then try again.
    .title = The server is busy
problem-rate_limited = Wait a minute, then try again.
    .title = Too many requests
why-start-too_many_open = You have as many tabs, rooms or games open as one player may.
problem-too_many_open = Close some tabs, or wait half a minute, then try again.
    .title = You have too much open
why-start-address_full = The players on your network have as many tabs, rooms or games open as one network may.
problem-address_full = Try again when some have been closed, or from another network.
    .title = Your network has too much open
why-start-too_many_stored = This server keeps no more unfinished games or rooms for one player.
problem-too_many_stored = Go on with one that you have begun, or wait until some expire.
    .title = You have too many games or rooms saved
why-start-server_full = It has no room to start anything new just now.
problem-server_full = Wait a little, then try again. Anything you have begun is safe.
    .title = The server is full or too busy
problem-unauthorized = Reload the page to go on as a new guest. This site needs cookies.
    .title = Your session has ended
problem-banned = If that seems wrong, ask whoever runs the server.
    .title = This player is banned
problem-page-not_found = Check the address, or start from the front page.
    .title = There is no such page
problem-play-not_found = Check the address, or start a new board from the front page.
    .title = There is no such board
problem-play-forbidden = This address opens only for the player who started the board. Once they have finished, they can send you its link.
    .title = This board is someone else’s
problem-day-forbidden = Each board unlocks on its own day. Come back then, or play an earlier one.
    .title = That day has not come yet
problem-day-not_found = This server’s boards begin later. The archive has every one of them.
    .title = There was no board that day
problem-day-bad_request = Check the address, or pick a day from the archive.
    .title = There is no such day
problem-room-not_found = Check the code, or ask your friend to send the link again.
    .title = There is no such room
problem-room-forbidden = Ask its host, or open a room of your own from the front page.
    .title = You cannot join this room
problem-part-unreachable = Check your connection, then reload the page. Your game is safe.
    .title = A part of this page did not load
problem-theme-unreachable = Check your connection, then try again. Your game is safe.
    .title = The pictures did not load
problem-name-bad_request = Use 1 to 30 characters.
    .title = That name will not do
problem-offensive = It has a word that this server does not allow. Choose another.
    .title = That name will not do
problem-board-offensive = Its text has a word that this server does not allow. Reword it, then try again.
    .title = That board was refused
problem-round-forbidden = Only the host can start one, once the last has ended.
    .title = The round did not start

## How to play. $gender is that of $square, and $first and $second agree with it.

a-square = one { $square }
the-squares = The { $squares }

rules-title = How to play
rules-read = Every clue is true, even if the { $square } that gives it is { $second }.
    .title = Read the clues.
rules-answer = Choose { a-square }, then say whether it is { $first } or { $second }. It may give you a new clue. Reveal them all to finish.
    .title = Answer what you can prove.
rules-prove = An answer counts only if the clues leave no other possibility. Anything else is a mistake, even a lucky guess. There is always at least one { $square } that you can prove.
    .title = Never guess.
rules-suppose = “{ tool-what-if }” lets you pencil a state, and then all that must follow from it. If that breaks a clue, the state was wrong. It checks nothing and costs nothing.
    .title = Stuck? Suppose.
rules-tutorial = Try the two-minute tutorial
tutorial-again = Start the tutorial again
rules-terms = What the words mean
rules-keys = The arrow keys move around the board. { $firstKey } answers { $first }, and { $secondKey } answers { $second }. Enter moves to the two buttons, and Escape moves back. W begins a what-if, which Delete discards. H asks for a hint, I inspects, and 1 to 4 pencil in a mark, which 0 erases.
    .title = By keyboard
term-neighbours = { the-squares } that touch one, diagonals included: eight at most. “Around” means the same.
    .title = Neighbours
term-between = { the-squares } in a straight line between two others of one row or column, leaving out those two.
    .title = Between
term-row = Rows run across, and are numbered from 1 at the top.
    .title = Row
term-column = Columns run down, and are lettered from A at the left.
    .title = Column
term-edge = The outermost { $squares }, corners included.
    .title = Edge
term-corners = The four { $squares } at the corners of the board.
    .title = Corner
term-interior = Every { $square } that is not on the edge.
    .title = Interior
term-adjacent = Directly above, below, left or right. Diagonals do not count.
    .title = Sharing a side
term-connected = Joined side to side with no gap, never diagonally. One alone counts.
    .title = Connected
term-steps = A step goes up, down, left or right, so a diagonal takes two. The drawing marks those 2 steps away.
    .title = Steps
term-tag = Each { $square } has a kind, written by its name. The { $tagged } are all those marked “{ $tag }”.
    .title = Kinds
term-amounts = Counts include the { $squares } already revealed. “At least 2” allows more; “at most 2” allows 1 or none.
    .title = Exactly, at least, at most
term-more = Strictly more, never a tie. The smaller side may have none.
    .title = More
term-most = More than each of the others, taken one at a time. A tie is not the most.
    .title = More than any other
term-parity = Odd is 1, 3, 5 and so on. Even is 0, 2, 4 and so on: zero is even.
    .title = Odd, even
term-both = These give the total too: “the only” means exactly 1, “both” exactly 2, and “all 3” exactly 3.
    .title = The only, both, all
term-as-many = The two counts are equal. Both may be zero.
    .title = Just as many, the same number
`;export{e as default};