-- What a player has told the operator about another, with a copy of what they saw.
CREATE TABLE reports (
    id TEXT NOT NULL PRIMARY KEY,
    kind TEXT NOT NULL,
    subject BIGINT NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
    -- The subject's name where the reporter saw it.
    name TEXT NOT NULL,
    -- Both are null once the reporter's account is deleted.
    reporter BIGINT REFERENCES accounts (id) ON DELETE SET NULL,
    reason TEXT,
    -- The room or the link may be gone before the report is.
    room TEXT,
    link TEXT,
    -- The words of a board, in JSON.
    words TEXT,
    made_at BIGINT NOT NULL,
    resolved INTEGER NOT NULL
);

CREATE INDEX reports_in_order ON reports (resolved, made_at, id);
CREATE INDEX reports_by_subject ON reports (subject);
CREATE INDEX reports_by_reporter ON reports (reporter);

-- The lines of chat that a report keeps. Each goes with the account that said it.
CREATE TABLE report_lines (
    report TEXT NOT NULL REFERENCES reports (id) ON DELETE CASCADE,
    seq BIGINT NOT NULL,
    account BIGINT NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
    name TEXT NOT NULL,
    body TEXT NOT NULL,
    said_at BIGINT NOT NULL,
    in_team INTEGER NOT NULL,
    -- Whether it is the line that was reported.
    reported INTEGER NOT NULL,
    PRIMARY KEY (report, seq)
);

CREATE INDEX report_lines_by_account ON report_lines (account);

-- The bans that operators have made. `accounts.banned` is also set on an account that is being erased.
CREATE TABLE bans (
    account BIGINT NOT NULL PRIMARY KEY REFERENCES accounts (id) ON DELETE CASCADE,
    -- When it was made or lifted. 0 if that is not known.
    changed_at BIGINT NOT NULL,
    -- The row stays, since it is what keeps the sweep from a guest who has no session.
    lifted INTEGER NOT NULL DEFAULT 0
);

INSERT INTO bans SELECT id, 0, 0 FROM accounts WHERE banned = 1 AND (name IS NOT NULL OR email IS NOT NULL);

-- The id of the player whom an action was about. The record is permanent, so it holds no name.
ALTER TABLE actions ADD COLUMN player TEXT;

UPDATE actions SET player = substr(what, length(what) - 15)
WHERE what LIKE 'banned player %' OR what LIKE 'unbanned player %';

-- The counts of each day that is over. They outlast the rooms and the guests that they were counted from.
CREATE TABLE daily_activity (
    day TEXT NOT NULL PRIMARY KEY,
    players INTEGER NOT NULL,
    returning_players INTEGER NOT NULL,
    games INTEGER NOT NULL
);

CREATE INDEX plays_by_time ON plays (started_at, id);
CREATE INDEX results_by_time ON results (finished_at);
