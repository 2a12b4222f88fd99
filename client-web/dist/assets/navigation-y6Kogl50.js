var e=`### The front page's shortcuts, and the tabs of the rules, in English.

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
`;export{e as default};