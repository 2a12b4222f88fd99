-- Written in the SQL that SQLite and Postgres share. Times are milliseconds since 1970 began, and a
-- truth is the integer 0 or 1.

CREATE TABLE settings (
    name TEXT NOT NULL PRIMARY KEY,
    value TEXT NOT NULL
);

CREATE TABLE accounts (
    id BIGINT NOT NULL PRIMARY KEY,
    name TEXT,
    -- Null for a guest.
    email TEXT UNIQUE,
    banned INTEGER NOT NULL DEFAULT 0,
    created_at BIGINT NOT NULL
);

CREATE TABLE sessions (
    token_hash TEXT NOT NULL PRIMARY KEY,
    account BIGINT NOT NULL REFERENCES accounts (id),
    expires_at BIGINT NOT NULL
);

CREATE INDEX sessions_by_account ON sessions (account);
CREATE INDEX sessions_by_expiry ON sessions (expires_at);

-- A mailed code, found by a keyed hash of the address; or a link code, found by its own, with its account.
CREATE TABLE codes (
    subject TEXT NOT NULL PRIMARY KEY,
    hash TEXT NOT NULL,
    tries INTEGER NOT NULL,
    account BIGINT REFERENCES accounts (id),
    expires_at BIGINT NOT NULL
);

-- What counts against a stored rate limit. The key admits one writer for each number.
CREATE TABLE hits (
    subject TEXT NOT NULL,
    number BIGINT NOT NULL,
    expires_at BIGINT NOT NULL,
    PRIMARY KEY (subject, number)
);

-- Changes that every running node must hear of.
CREATE TABLE bulletins (
    id BIGINT NOT NULL PRIMARY KEY,
    body TEXT NOT NULL,
    written_at BIGINT NOT NULL
);

CREATE INDEX bulletins_by_time ON bulletins (written_at);

-- What a play hides: a board, or a riddle of Mystery.
CREATE TABLE boards (
    id TEXT NOT NULL PRIMARY KEY,
    version INTEGER NOT NULL,
    body TEXT NOT NULL,
    created_at BIGINT NOT NULL
);

CREATE TABLE rooms (
    code TEXT NOT NULL PRIMARY KEY,
    setup TEXT NOT NULL,
    -- When anyone was last in it, to within an hour.
    seen_at BIGINT NOT NULL,
    closed INTEGER NOT NULL DEFAULT 0,
    -- With several nodes: the one that has claimed it, and how many claims there have been.
    owner TEXT,
    epoch BIGINT NOT NULL DEFAULT 0
);

CREATE INDEX rooms_by_seen_at ON rooms (seen_at);

CREATE TABLE chat (
    room TEXT NOT NULL REFERENCES rooms (code),
    seq BIGINT NOT NULL,
    seat INTEGER NOT NULL,
    body TEXT NOT NULL,
    said_at BIGINT NOT NULL,
    PRIMARY KEY (room, seq)
);

CREATE INDEX chat_by_time ON chat (said_at);

CREATE TABLE room_members (
    room TEXT NOT NULL REFERENCES rooms (code),
    seat INTEGER NOT NULL,
    -- Null once the account is deleted. Two seats have one account if a guest and an account have merged.
    account BIGINT REFERENCES accounts (id),
    name TEXT NOT NULL,
    PRIMARY KEY (room, seat)
);

CREATE INDEX room_members_by_account ON room_members (account);

-- A solo play has an account and the id of the command that started it. A room's play has a room.
CREATE TABLE plays (
    id TEXT NOT NULL PRIMARY KEY,
    board TEXT NOT NULL REFERENCES boards (id),
    game TEXT NOT NULL,
    level INTEGER,
    origin TEXT NOT NULL,
    terms TEXT NOT NULL,
    room TEXT REFERENCES rooms (code),
    account BIGINT REFERENCES accounts (id),
    command_id TEXT,
    started_at BIGINT NOT NULL,
    -- For an edition that was started in time: where it is ranked, if it is finished by then.
    ranking TEXT,
    counts_until BIGINT,
    -- A merge has brought the account an earlier start on the same board.
    superseded INTEGER NOT NULL DEFAULT 0,
    -- As for a room. A room's play has its room's owner instead.
    owner TEXT,
    epoch BIGINT NOT NULL DEFAULT 0,
    UNIQUE (account, command_id)
);

CREATE UNIQUE INDEX first_plays ON plays (account, board) WHERE superseded = 0;
CREATE INDEX plays_by_ranking ON plays (account, ranking);
CREATE INDEX plays_by_start ON plays (account, started_at);
CREATE INDEX plays_by_origin ON plays (origin, started_at);
CREATE INDEX plays_by_room ON plays (room);
CREATE INDEX plays_by_board ON plays (board);

-- The log of a play (by its id) or of a room (by its code). The key admits one writer for each seq.
CREATE TABLE events (
    log TEXT NOT NULL,
    seq BIGINT NOT NULL,
    version INTEGER NOT NULL,
    body TEXT NOT NULL,
    seat INTEGER,
    command_id TEXT,
    written_at BIGINT NOT NULL,
    PRIMARY KEY (log, seq)
);

-- How each play ended. It repeats the log's last event, in a form that can be searched.
CREATE TABLE results (
    play TEXT NOT NULL PRIMARY KEY REFERENCES plays (id),
    solved INTEGER NOT NULL,
    elapsed_ms BIGINT NOT NULL,
    mistakes INTEGER NOT NULL,
    hints_used INTEGER NOT NULL,
    score INTEGER,
    finished_at BIGINT NOT NULL
);

-- Each player's results in one ranking, added up. The lower the demerit, the better the place.
CREATE TABLE standings (
    ranking TEXT NOT NULL,
    account BIGINT NOT NULL REFERENCES accounts (id),
    guest INTEGER NOT NULL,
    demerit INTEGER NOT NULL,
    elapsed_ms BIGINT NOT NULL,
    PRIMARY KEY (account, ranking)
);

CREATE INDEX standings_in_order ON standings (ranking, guest, demerit, elapsed_ms, account);

-- How many standings have each demerit, so that a place is a short sum however many play.
CREATE TABLE tallies (
    ranking TEXT NOT NULL,
    guest INTEGER NOT NULL,
    demerit INTEGER NOT NULL,
    players INTEGER NOT NULL,
    PRIMARY KEY (ranking, guest, demerit)
);

CREATE TABLE leagues (
    id TEXT NOT NULL PRIMARY KEY,
    name TEXT NOT NULL,
    invite TEXT NOT NULL UNIQUE
);

CREATE TABLE league_members (
    league TEXT NOT NULL REFERENCES leagues (id),
    account BIGINT NOT NULL REFERENCES accounts (id),
    joined_at BIGINT NOT NULL,
    PRIMARY KEY (league, account)
);

CREATE INDEX league_members_by_account ON league_members (account);

-- The countries that a player (by their id) or a room (by its code) has met lately.
CREATE TABLE draws (
    drawer TEXT NOT NULL PRIMARY KEY,
    recent TEXT NOT NULL
);

-- The nodes that hold a lease, and when it ends by the database's clock.
CREATE TABLE nodes (
    id TEXT NOT NULL PRIMARY KEY,
    expires_at BIGINT NOT NULL
);

-- What operators have done.
CREATE TABLE actions (
    id BIGINT NOT NULL PRIMARY KEY,
    what TEXT NOT NULL,
    done_by TEXT NOT NULL,
    done_at BIGINT NOT NULL
);
