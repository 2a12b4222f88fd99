var e=`### Reporting a line of chat, a member, a name or a board to the operator.

report = Report

## Each kind of report. Its value starts with the word above, which a short button shows in its place.

report-chat = Report a message
    .which = Which message? The newest is first.
    .evidence = Whoever runs this server gets this message, its writer’s name and the chat around it.
report-member = Report someone
    .which = Who?
    .board = To report this board’s words, choose the host.
    .evidence = Whoever runs this server gets this player’s name and latest messages, with the chat around them.
report-name = Report a name
    .which = Which name?
    .evidence = Whoever runs this server gets this name.
report-board = Report this board
    .from = from { $name }
    .again = The Report button did not load. Try again
    .evidence = Whoever runs this server gets the sender’s name and any words that they wrote for this board.

## The dialog

report-search = Search
    .none = Nothing matches. Try fewer letters.
report-next = Next
    .unchosen = Choose one from the list first.
report-back = Back
report-reason = What is wrong? (optional)
    .too-long = Too long by { $count }. A reason holds { $most } characters.
report-readers = They also see your name and reason. The player you report is not told.
    .visitor = Sending makes you a guest here, which sets a cookie.
report-send = Send report
report-sent = Report sent
    .about = Thank you. Whoever runs this server can now read it. Nothing is removed unless they act, and you will get no reply here.
report-round-started = A round has started.
report-draft-kept = If you close this, your reason is kept for later.

## Refusals

problem-report-not_found = It has been removed, or its player is gone or already banned. You can close this.
    .title = There is nothing left to report
problem-report-bad_request = You cannot report yourself. If this is someone else, shorten your reason and send it again.
    .title = The report was refused
why-report-rate_limited = This server limits how many reports and new guests it takes in a short time.
`;export{e as default};