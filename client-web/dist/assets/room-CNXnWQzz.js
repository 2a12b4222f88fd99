var e=`### A room in English: its lobby, members, host's tools and chat.

## The lobby

lobby-people = People and room
lobby-qr = QR code that opens this room
lobby-locked = The room is locked: nobody new gets in.
lobby-approval = Newcomers wait for the host to let them in.
lobby-class-about = Pupils scan this, or type the code on the front page.
lobby-project = Open the projector in another window
lobby-first = What to play
lobby-next = What next
lobby-length = How long to play
    .round = One round
    .match = A match
lobby-players =
    { $count ->
        [0] no players yet
        [one] 1 player
       *[other] { $count } players
    }
lobby-options = Options
lobby-columns = Columns
lobby-rows = Rows
lobby-source =
    .daily = A daily board
    .own = A board of yours
    .link = A link’s board
lobby-choose-board = choose a board in the options
lobby-mode = Way to play
lobby-limit = Time limit
lobby-no-limit = None
    .summary = No time limit
lobby-minutes = { $count } min

## The cards of the ways to play. Their titles are in round.ftl.

card-split-teams = Teams race on the same board, and each of you holds clues that your team needs.
    .pitch = Everyone holds a clue. Talk fast to win.
card-coop-teams = Each team solves its own copy of the board together. The fastest team wins.
card-race = The same board for each. The fastest wins, and mistakes cost time.
card-coop = One board, solved together.
card-split = One board, but each clue goes to one player. You have to talk.
card-mystery-teams = Each team has eight guesses at a country, from hints about its flag. The first to name it wins.
card-mystery-race = Name a country from hints about its flag, with guesses of your own. The first to name it wins.
card-mystery-coop = Name a country from hints about its flag, with eight guesses between you.
card-needs =
    .more = Needs { $count } players
    .fewer = For { $count } at most

## The playlists of a match

playlist = Playlist
    .rounds =
        { $count ->
            [0] add a round
            [one] 1 round
           *[other] { $count } rounds
        }
    .length = { $count } rounds, { $minutes } min at most.
    .fitted = Each round is fitted to whoever is here. With fewer than four players, you race alone instead of in teams.
playlist-quick = Quick mix
    .about = A race, a flag, then split clues in teams.
playlist-teams = Team night
    .about = Boards and flags, all in teams.
playlist-lesson = Class lesson
    .about = A gentle warm-up alone, then teams that must talk.
playlist-flags = Flags only
    .about = Races to name the country.
playlist-own = Your own
    .about = Choose the rounds and their order.
    .add = Tap a card to add a round
    .full = A match has { $count } rounds at most
    .rounds = Rounds of the match
playlist-round =
    .add = Add: { $title }
    .up = Move up round { $number }: { $title }
    .down = Move down round { $number }: { $title }
    .remove = Remove round { $number }: { $title }
playlist-start = Start the match
    .round = Start round { $number }
playlist-coming = Round { $number } of { $count }: { $title }
    .alone = With fewer than four players, each of you races alone.
    .fitted = Split clues is for 2 to 8, so one player plays it as co-op, and more than eight play it in teams.

## Teams between rounds

teams-heading = Teams
    .move = Tap someone to move them.
    .choose = You may choose your team.
teams-count = Number of teams
    .fewer = Fewer teams
    .more = More teams
teams-sizes =
    .bare = { $teams } teams
    .even = { $teams } teams of { $least }
    .uneven = { $teams } teams of { $least } or { $most }
    .kept = your { $teams } teams
    .anew = { $sizes }, dealt anew
teams-deal = Deal { $teams } teams
    .again = Shuffle
teams-clear = Clear the teams
teams-own = Your team
teams-empty = Nobody yet
teams-none = In no team yet
teams-join = Join
    .named = Join { $team }
teams-move = Move { $name } to

## A public room

public-heading = Public race
    .about = Races start by themselves, one after another. Ghosts of earlier plays or a pacer fill the empty lanes.
public-next = Next race in
    .starting = Starting
    .empty = The next race starts when someone takes a seat.
    .closed = This room has had its last race. Leave, and choose “{ public-play }” for another.
public-leave = Leave
public-watching = You are watching. Two races without a move free your seat.

## One's own name and picture

own-card = You in this room
    .name = You play as
    .pupil = In this class you are
    .pupil-about = Look for this name on the big screen. Only your teacher sees your own.
    .team = You are in { $team }
own-picture = Change picture
own-name = Change name
avatar =
    .owl = Owl
    .ninja = Ninja
    .duck = Duck
    .cat = Black cat
    .drone = Flying robot
    .frog = Frog
    .planet = Planet
    .lion = Lion
    .horse = Horse
    .toadstool = Toadstool
    .bee = Bee
    .radio = Radio robot
    .rabbit = Rabbit
    .comet = Comet
    .chef = Chef
    .robin = Robin
    .dog = Robot dog
    .potion = Potion
    .mummy = Mummy
    .ship = Sailing boat
    .rover = Rover
    .snowflake = Snowflake
    .swan = Swan
    .bunny = Rabbit costume
    .moon = Moon
    .saw = Saw robot
    .gem = Gem
    .pear = Pear
    .castle = Castle
    .honey = Honey jar
    .lighthouse = Lighthouse
    .tulip = Tulip
    .sheep = Sheep
    .witch = Witch
    .goat = Goat
    .cow = Cow
    .pig = Pig
    .kitten = Sleeping cat
    .painter = Painting robot
    .shell = Shell

## Members. A member's gender is not known, so no word may depend on it.

member-you = you
member-host = host
member-stand-in = stand-in host
member-owner = hosts on return
member-watching = watching
member-here = here
member-away = away
member-gone = gone
member-left = left
member-muted = muted
member-points =
    { $count ->
        [one] point
       *[other] points
    }
member-spectators = { $count } watching
member-audience = Spectators
member-find = Find someone
member-none-found = Nobody here has that name.
member-name = Name in this room
member-rename = Rename
member-muted-name = While you are muted, you cannot change your name.

## One's own place

place-title = Your place
place-playing = You have a seat.
place-seat-kept = You have a seat, but this page only watches.
place-watching = You are watching, and there is a free seat.
place-watching-full = You are watching. Every seat is taken for now.
place-watching-locked = You are watching. While the room is locked, you cannot take a seat.
place-watching-approval = You are watching. To take a seat, you wait at the door until the host lets you in.
place-hosting-full = Every seat is taken, so you host without playing. You can take a seat when one comes free.
place-sit = Take a seat
place-return = Go to your seat
place-stand = Stand and watch
place-projector = Projector view
place-ordinary = Ordinary view
place-leave = Leave the room
    .question = Leave this room? Your points stay, in case you come back.
    .question-locked = Leave this room? It is locked, so you may not get back in.

## The host's tools

host-tools = Host’s tools
host-tools-about = Choose a name in the list to rename, mute or remove someone, or to make them the host.
host-locked = Lock the room
    .about = Nobody new gets in, and those who came to watch get no seat.
host-approval = Approve newcomers
    .about = They wait until you let them in.
host-chat_off = Turn chat off
    .about = Nobody can write, not even you.
host-pinned = Pin hosting
    .about = Nobody stands in for you while you are gone.
host-reactions_off = Turn reactions off
    .about = Nobody can send a cheer or a laugh.
host-race_hints = Hints in races
    .about = From the next round. Each step of a hint adds 10 seconds.
host-top_five = Top five only
    .about = The projector shows nobody below fifth place.
host-choose_teams = Let players choose
    .about = They can move themselves to another team.
host-handicap = Handicap
    .about = Whoever wins a race has time added in the next, so that one strong solver does not win them all.
host-end-match = End the match early
    .question = End the match now? The rounds played so far decide it.
host-mute = Mute
host-unmute = Unmute
host-hand-over = Make host
    .question = Make { $name } the host? You will lose the host’s tools.
host-kick = Remove
    .question = Remove { $name }? They cannot come back to this room.
host-end-round = End the round
    .question = End the round for everyone? It is scored as it stands.
host-waiting = Waiting to come in ({ $count })
host-knock =
    { $count ->
        [one] At the door: { $name }
       *[other] { $count } people are at the door
    }
host-wants-to-watch = only to watch
host-approve = Let in
host-approve-all = Let everyone in
host-turn-away = Turn away
    .question = Turn { $name } away? They cannot ask again.

## Chat

chat-title = Chat
chat-open =
    { $count ->
        [0] Chat
        [one] Chat, 1 unread
       *[other] Chat, { $count } unread
    }
chat-close = Close the chat
chat-lines = What has been said
chat-empty = Nobody has said anything yet.
chat-field = Write to the room
chat-send = Send
chat-spare =
    { $count ->
        [one] 1 character left
       *[other] { $count } characters left
    }
chat-too-long = Too long by { $count }. A message holds { $most } characters.
chat-too-fast = Not sent: too many messages at once. Send it again in a moment.
chat-refused = That message was not sent. Check it and try again.
chat-muted = The host has muted you. You can still read and play.
chat-off = The host has turned chat off.

## Outside the room

outside-full = Every seat is taken. You can watch, and take a seat when one comes free.
    .title = This room is full
outside-watch = Watch
outside-locked = Ask its host to unlock it, then try again.
    .title = This room is locked
outside-kicked = You cannot come into this room again. You can open one of your own from the front page.
    .title = The host has closed this room to you
outside-closed = Whoever runs this server closed it for everyone. You can open another from the front page.
    .title = This room has been closed
outside-left = If you join again, your points will be waiting.
    .title = You have left the room
outside-rejoin = Join again
outside-waiting = { $host } has to let you in. Keep this page open, and the room will appear by itself.
    .title = Waiting to be let in
outside-stop-waiting = Stop waiting

## Refusals

problem-round-not_two_to_eight = Split clues needs 2 to 8 players, in each team if there are teams. Wait for more, or choose another way to play.
    .title = The round did not start
problem-too_few_for_teams = There are more teams than players. Wait for more, or choose another way to play.
    .title = The round did not start
problem-names_fixed = In a class, ask the host to change it. In a public race, a name changes only once.
    .title = You cannot change your name here
problem-reactions_off = You can still play.
    .title = The host has turned reactions off
problem-round-no_players = Nobody has a seat yet. Wait for someone to join, or take one yourself.
    .title = The round did not start
problem-not_host = Someone else hosts this room now.
    .title = Only the host can do that
problem-muted = Ask the host to unmute you.
    .title = You are muted
problem-order-forbidden = The room may have changed meanwhile. Look again, and try once more.
    .title = That was not done
problem-order-not_found = They may have just left.
    .title = That was not done
`;export{e as default};