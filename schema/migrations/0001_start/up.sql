-- Written in the SQL that SQLite and Postgres share. Times are milliseconds since 1970 began.

CREATE TABLE settings (
    name TEXT NOT NULL PRIMARY KEY,
    value TEXT NOT NULL
);

CREATE TABLE accounts (
    id BIGINT NOT NULL PRIMARY KEY,
    name TEXT,
    created_at BIGINT NOT NULL
);

CREATE TABLE sessions (
    token_hash TEXT NOT NULL PRIMARY KEY,
    account BIGINT NOT NULL REFERENCES accounts (id),
    expires_at BIGINT NOT NULL
);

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
    seen_at BIGINT NOT NULL
);

CREATE INDEX rooms_by_seen_at ON rooms (seen_at);

CREATE TABLE chat (
    room TEXT NOT NULL REFERENCES rooms (code),
    seq BIGINT NOT NULL,
    seat INTEGER NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (room, seq)
);

CREATE TABLE room_members (
    room TEXT NOT NULL REFERENCES rooms (code),
    seat INTEGER NOT NULL,
    account BIGINT NOT NULL REFERENCES accounts (id),
    name TEXT NOT NULL,
    PRIMARY KEY (room, seat),
    UNIQUE (account, room)
);

-- A solo play has an account and the id of the command that started it. A room's play has a room.
CREATE TABLE plays (
    id TEXT NOT NULL PRIMARY KEY,
    board TEXT NOT NULL REFERENCES boards (id),
    origin TEXT NOT NULL,
    terms TEXT NOT NULL,
    room TEXT REFERENCES rooms (code),
    account BIGINT REFERENCES accounts (id),
    command_id TEXT,
    started_at BIGINT NOT NULL,
    UNIQUE (account, board),
    UNIQUE (account, command_id)
);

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

-- How each solved play ended. It repeats the log's last event, in a form that can be searched.
CREATE TABLE results (
    play TEXT NOT NULL PRIMARY KEY REFERENCES plays (id),
    elapsed_ms BIGINT NOT NULL,
    mistakes INTEGER NOT NULL,
    hints_used INTEGER NOT NULL,
    finished_at BIGINT NOT NULL
);
