var e=`### The operator's notice, and what the operator has switched off.

notice = Notice
    .dismiss = Hide the notice
off = Check back later. Anything you have begun can still be finished.
    .puzzles = The daily board is switched off.
    .archive = The archive is switched off.
    .weekly = The weekly edition is switched off.
    .free_play = Free play is switched off.
    .mystery = Mystery is switched off.
    .rooms = Rooms are switched off.
    .shared_boards = Shared boards are switched off.
    .new_accounts = New accounts are switched off.
    .guests = Existing accounts can still sign in, and anyone can play as a guest.
    .public_rooms = Public races are switched off.
problem-switched_off = Whoever runs this server has paused it. Try again later, or play something else.
    .title = That is switched off for now
`;export{e as default};