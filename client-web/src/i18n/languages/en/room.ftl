### A room in English: its lobby, members, host's tools and chat.

## The lobby

lobby-people = People and room
lobby-qr = QR code that opens this room
lobby-locked = The room is locked: nobody new gets in.
lobby-approval = Newcomers wait for the host to let them in.
lobby-first = The first round
lobby-next = The next round
lobby-mode = Way to play
lobby-coop = Co-op
    .about = One board, solved together.
lobby-race = Race
    .about = The same board for each. The fastest wins, and mistakes cost time.
lobby-split = Split clues
    .about = One board, but each clue goes to one player. You have to talk.
lobby-split-needs = Needs 2 to 8 players, and the room has { $count }.
lobby-limit = Time limit
lobby-no-limit = None
lobby-minutes =
    { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }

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
place-playing = You have a seat. Choose your name in the list to change it.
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

problem-round-not_two_to_eight = Split clues needs 2 to 8 players. Change who has a seat, or choose another way to play.
    .title = The round did not start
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
