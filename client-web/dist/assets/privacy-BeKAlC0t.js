var e=`### What the server keeps about a player. It must stay true to docs/accounts.md, docs/operating.md and docs/moderation.md.

privacy-summary = These pages talk to this server alone. There are no ads and no trackers, and you can play alone without giving a name or an email address.
privacy-site =
    .name = This site
    .contact = To reach whoever runs it
    .loading = Loading this site’s contact, terms and time limits…
    .failed = This site’s contact, terms and time limits did not load. The rest of this page still applies. Check your connection, then try again.
privacy-kept = What the server keeps
    .plays = Your plays: each move and its time, your results, and your streak.
    .name = Your name, if you give one, and the rooms and leagues that you join.
    .chat = What you write in a room’s chat.
    .boards = The boards that you share or make, with all that you write for them, and which boards you have seen in a room. Withdrawing a link deletes its words, except for any copy in a report.
    .reports = Reports: who made one and why, whom it is about, and a copy of the name, the board’s words or the lines of chat. Those include what others said around the reported lines.
    .email = Your email address, if you sign in. It is used to send you codes, which pass through this server’s mail provider.
    .address = Your network address, in memory, to limit abuse. Asking for a code or trying one also stores a scrambled form of it for three hours at most.
    .counts = How many people played each day, how many of them had come before, and how many games ended. These totals name nobody.
privacy-browser = What your browser keeps
    .cookie = One cookie, set when you first play, report something or sign in, so that the server knows you again. It lasts 400 days, and visits renew it.
    .storage = Your language and settings, your player’s id and picture, your pencil marks and mistakes, the games and rooms that you have in progress, what you have typed in a form or for a board, and any move or message that has yet to reach the server. Signing out removes all but the language and settings.
privacy-seen = Who sees what
    .rankings = Anyone can see your name and results in the rankings. Members of your leagues see them there too.
    .rooms = People in your room see your name, moves and chat, whether you are there, and which square you have chosen. Latecomers see the last 50 lines of chat.
    .links = Anyone with your board’s link sees your name and what you wrote for the board. If you play a link, its sender and those who finish it see your name, result and moves, and anyone with the link may see your name and pace. People in your room can see whether you have seen a board before.
    .class = In a class, the others see a made-up name for you. Whoever opened the class also sees your own name, in the room and in its results, and its host sees how far you have come.
    .public = In a public race, strangers see your name, picture and progress. Your pace may later be shown to others as a ghost with no name.
    .reports = A report goes to whoever runs this server, with the name of the player who made it. The reported player is not told.
privacy-operator = Whoever runs this server
    .console = Their console shows your names, rooms, moves, results and boards, and the reports by you or about you. It does not show your email address.
    .chat = The console shows chat only through a report, and only the lines that the report copied.
    .actions = They can rename or ban a player, clear their chat and withdraw their boards. The record of that is permanent, and holds the player’s id but not their name.
    .database = They also hold the database, so outside the console they can read all that the server keeps. They may keep logs of their own too, so ask them.
privacy-time = For how long
    .short = Chat is kept for { $period }, a room for { $period } after its last visit, and the moves of free play and Mystery for { $period } after the last one.
    .short-unknown = Chat, unvisited rooms, and the moves of free play and Mystery are kept for a time that whoever runs the server sets.
    .reports = A report and its copies are kept for { $period }. Clearing chat does not remove a report’s copy.
    .reports-unknown = A report and its copies are kept for a limited time. Clearing chat does not remove a report’s copy.
    .long = Your results, your boards, and your daily, weekly, archive and shared plays, are kept for as long as your account is.
    .guest = A guest is erased once their last session ends, or after seven days if they have no play, room, board or league. That waits while a report names them, and after a ban for as long as a report is kept. An account with an email address stays until you delete it.
    .session = Why a session ended is kept for 90 days, so that its device can be told. That note does not say whose session it was.
    .backups = A deleted account can remain in this server’s backups for up to { $period }. Whoever runs it may keep other copies, so ask them.
    .backups-unknown = A deleted account may remain in backups that whoever runs this server keeps. Ask them for how long.
privacy-yours = What you can do
    .report = Report a name, a line of chat or a board, with the Report button near it.
    .download = Download your data as one file, from the account page. It lists the reports that you have made.
    .delete = Delete your data there too. Your moves in rooms stay, under the name Guest, until those rooms expire.
    .delete-reports = Deleting also removes the reports about you, your lines in any report, and your name and reason in the reports that you made.
privacy-account = Go to your data
privacy-terms = This site’s terms
    .about = Whoever runs this server wrote these.
privacy-days =
    { $days ->
        [one] 1 day
       *[other] { $days } days
    }
`;export{e as default};