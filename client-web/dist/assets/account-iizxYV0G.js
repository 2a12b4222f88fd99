var e=`### The account page: signing in and out, other devices, and a player's data.

account-nameless = No name yet
account-nobody = Nobody is signed in on this browser.
account-guest = A guest. Your history stays with this browser.
account-signed-in = Signed in as { $email }
account-changed =
    .signed-in = You are signed in. Anything you played here as a guest is in your history.
    .linked = This device is linked. Anything you played here as a guest is in your history.
    .signed-out = You are signed out. You can still play as a guest.
    .deleted = Your data has been deleted. You can still play as a new guest.
place-taken =
    .daily = Your place in the daily ranking: { $place } of { $total }.
    .weekly = Your place in the weekly ranking: { $place } of { $total }.
    .unfinished = That attempt is unfinished, and counts if you finish it in time.
    .late = That attempt was finished too late to count.
    .open = Open that attempt
    .again = Fetch my place

sign-in = Sign in
    .about = Keep your history and streak on any device. There is no password: we send a code, and the first one makes your account.
    .terminal = This server sends no mail. It prints the code in the terminal where it runs.
    .mail-off = This server sends no mail, so signing in by email is off. You can play and be ranked as a guest, and a link code carries your history to another device.
    .email = Email address
    .ask = Send me a code
    .have-code = I already have a code
    .back = Use another address
code = Six-digit code
    .mailed = We sent a code to { $email }. If it does not arrive, look in your spam folder.
    .printed = The code for { $email } is in the server’s terminal.
    .existing-only = This server is short of mail, so a code went to { $email } only if it already has an account. If it has none, try again later.
    .expires = It works once, within { $minutes } min.
    .expired = The six digits sent to { $email } have expired. Use that mail’s long code, which lasts two hours, or ask for a new code.
    .in-hand = Type the code from the newest mail to { $email }.
    .resend = Send a new code
    .resent = Use the newest code.
    .already-mailed = No new mail can go to { $email } just now. Take a code from a recent one that you have not used: its six digits, or else its long code. If you have none, try again in an hour.
    .long = Long code
    .use-long = Use the long code
    .use-short = Use the six digits

rename = Name
    .about = Others see it in rankings, leagues and rooms.
    .save = Save the name
    .saved = Saved. Others now see this name.

link = Another device
    .about = A link code lets you go on playing on another phone or computer, with no email.
    .show = Show a link code
    .another = Show a new code
    .how = On the other device, open { $address } and type this code.
    .secret = Whoever has it can play as you, so keep it to yourself.
    .expired = That code has expired. Ask for a new one.
    .claim-about = Already playing elsewhere? Ask for a link code on that device’s account page, and type it here.
    .code = Link code
    .claim = Link this device

sign-out = Sign out
    .here = Sign out here
    .everywhere = Sign out everywhere
    .sure = Sign out on every device, this one included? Your history stays in your account.
    .guest-here = You are a guest, so you cannot sign back in. You will lose your history, streak and leagues, unless another device is linked.
    .guest-everywhere = You are a guest, so you cannot sign back in. You will lose your history, streak and leagues on every device.

data = Your data
    .about = One file holds all that this server knows about you.
    .download = Download my data
delete = Delete my account
    .guest = Delete my data
    .sure = This erases your history, your places in rankings and leagues, and what you wrote in chat. It cannot be undone.
    .by-code = We will first send you a code, to be sure that it is you.
    .for-good = Delete for good
    .keep = Keep my account

## Problems

problem-incomplete_domain = The part after the @ needs its ending, such as .com or .org.
    .title = That address’s domain is incomplete
problem-bad_email = Check it for slips. It should look like name@example.org.
    .title = That is not an email address
problem-bad_code = It may be mistyped, used, expired or out of tries. Check the newest mail, use its long code, or ask for a new code.
    .title = That code did not work
problem-link-bad_code = It may be mistyped, used or expired. Check it, or show a new one on the other device.
    .title = That code did not work
problem-mail_off = Play as a guest and use a link code, or ask whoever runs the server.
    .title = This server sends no mail
problem-mail_failed = Check the address and try again. If it keeps failing, tell whoever runs the server.
    .title = The mail could not be sent
problem-no_new_accounts = This address has no account. Use one that has, or go on as a guest.
    .title = New accounts are switched off
`;export{e as default};