var e=`### What the server keeps about a player. It must stay true to docs/accounts.md and docs/operating.md.

privacy-summary = These pages talk to this server alone. There are no ads, no trackers and no analytics, and you can play alone without giving a name or an email address.
privacy-kept = What the server keeps
    .plays = Your plays: each move and its time, your results, and your streak.
    .name = Your name, if you give one, and the rooms and leagues that you join.
    .chat = What you write in a room’s chat.
    .boards = The boards that you share or make, with all that you write for them, and which boards you have seen in a room. Withdrawing a link deletes its words.
    .email = Your email address, if you sign in. It is used to send you codes, which pass through this server’s mail provider.
    .address = Your network address, in memory, to limit abuse. Asking for a code or trying one also stores a scrambled form of it for three hours at most.
privacy-browser = What your browser keeps
    .cookie = One cookie, set when you first play or sign in, so that the server knows you again. It lasts 400 days, and visits renew it.
    .storage = Your language and settings, your player’s id, your pencil marks and mistakes, the games and rooms that you have in progress, what you have typed in a form or for a board, and any move or message that has yet to reach the server. Signing out removes all but the language and settings.
privacy-seen = Who sees what
    .rankings = Anyone can see your name and results in the rankings. Members of your leagues see them there too.
    .rooms = People in your room see your name, moves and chat, whether you are there, and which square you have chosen. Latecomers see the last 50 lines of chat.
    .links = Anyone with your board’s link sees your name and what you wrote for the board. If you play a link, its sender and those who finish it see your name, result and moves, and anyone with the link may see your name and pace. People in your room can see whether you have seen a board before.
    .operator = Whoever runs this server can read all that it keeps. They may also keep backups and logs of their own, so ask them.
privacy-time = For how long
    .short = Chat is kept for 30 days, a room for 30 days after its last visit, and the moves of free play and Mystery for 30 days after the last one. Whoever runs the server can change that number.
    .long = Your results, your boards, and your daily, weekly, archive and shared plays, are kept for as long as your account is.
    .guest = A guest is erased once their last session ends, or after seven days if they have no play, room, board or league. An account with an email address stays until you delete it.
    .session = Why a session ended is kept for 90 days, so that its device can be told. That note does not say whose session it was.
privacy-yours = What you can do
    .download = Download your data as one file, from the account page.
    .delete = Delete it there too. Your moves in rooms stay, under the name Guest, until those rooms expire.
privacy-account = Go to your data
`;export{e as default};