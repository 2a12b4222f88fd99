var e=`### How to play in a room.

guide-title = How to play in a room
guide-open = On the front page, choose a game and open a room. Nobody needs an account.
    .title = Open a room.
guide-invite = Send the link, show the QR code, or read out the six-character code. Up to 64 people play, and more can watch.
    .title = Invite your friends.
guide-start = The host picks a way to play and starts a round. Points add up from round to round, and latecomers are welcome.
    .title = Start a round.
guide-ways = Three ways to play
guide-coop = Everyone plays on one board and sees where the others are looking. Point at a square or a clue to show what you mean. A solved board earns 5 points for each player who stayed.
    .title = Co-op
guide-race = Each player gets a copy of the same board, with no hints. A mistake locks you out for 3 seconds, and each further one for twice as long, up to a minute. The fastest gets 10 points, the next 8, and so on down.
    .title = Race
guide-split = One board for 2 to 8 players, but each clue is shown to just one of you. Talk, or share a clue with one tap: an answer counts if all your clues together prove it. Points are as in co-op.
    .title = Split clues
guide-mystery = A room for Mystery has co-op, with eight guesses between you, and a race, with eight each.
guide-more = Good to know
guide-host = The host can lock the room, approve newcomers, turn the chat off, and mute, rename or remove anyone.
    .title = Keeping order.
guide-screen = Choose “Host without playing” and put your page on a big screen. It shows the QR code and the round, and gives nobody’s clues away.
    .title = For a class or a party.
guide-away = If your connection drops, the page reconnects by itself. Open the link again in the same browser, and your points will be there.
    .title = Coming back.
guide-play = Play with friends
`;export{e as default};