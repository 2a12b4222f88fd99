### The ways from the front page, and between the pages of rules, in English.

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
