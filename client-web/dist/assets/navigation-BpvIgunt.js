var e=`### The front page's shortcuts, the tabs of the rules, and the way back to a game, in English.

front-choices = More ways to play
    .friends = Friends
    .mystery = Mystery
    .week = The week
    .archive = Archive
front-promise = No ads, no trackers.
privacy-title = Privacy
rules-tabs = Rules of
    .deduction = Deduction
    .mystery = Mystery
    .rooms = Rooms
way-back = In progress
    .free = Level { $level } board
    .mystery = Mystery game
    .dismiss = Hide what is in progress
`;export{e as default};