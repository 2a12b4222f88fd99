var e=`### Connection

connection-connecting = Contacting the server…
connection-reconnecting = Reconnecting… Your game is safe.
connection-stuck = The server is not taking connections just now. This page keeps trying.
connection-stuck-unreachable = The server is not answering. It may be down, or this device offline.
connection-stuck-server_full = The server is full. This page goes on as soon as there is room.
connection-stuck-too_many_open = You have the game open in too many tabs. Close some.
connection-stuck-address_full = Your network has too many connections open. Close some tabs, or try another network.
connection-stuck-blocked = The server answers, but the game’s connection does not reach it. Try another network.
connection-delayed = The server is busy. Trying again…
connection-sign-in = Sign in

## Why a session ended

ended-signed_out = Sign in again, or go on as a new guest.
    .title = You signed out
ended-signed_out_everywhere = “Sign out everywhere” was pressed on one of your devices. Sign in again, or go on as a new guest.
    .title = You were signed out everywhere
ended-replaced = Your history is safe in the account, but the server’s answer has not reached this browser. Send the code again, or ask for a new one.
    .title = Your sign-in is not finished
ended-signed_in_elsewhere = That signed this one out. Your history is safe: sign in here too, or use a link code from that device.
    .title = You signed in on another device
ended-deleted = That was asked for on the account page, here or on another device. You can go on as a new guest.
    .title = This player’s data was deleted
ended-banned = Whoever runs this server banned this player, which took you out of its rooms and rankings. If that seems wrong, ask them.
    .title = You were banned
ended-unused = A guest with no play, room or league is erased after seven days. You can go on as a new one.
    .title = Your guest session expired
ended-unknown = It expired or was ended long ago, or this browser dropped its cookie, which the site needs. Sign in, or reload to go on as a new guest.
    .title = Your session has ended
ended-changed = It began after this page was opened. Reload to go on with it.
    .title = This browser has a new session
ended-tab-signed-in = Reload to go on here. What you played as a guest is in your history.
    .title = You signed in from another tab
ended-tab-linked = { ended-tab-signed-in }
    .title = You linked this device in another tab
ended-tab-signed-out = { ended-signed_out }
    .title = You signed out in another tab
ended-tab-deleted = You can go on as a new guest.
    .title = Your data was deleted in another tab
`;export{e as default};