-- Why a session ended, so that its device can be told. It names no account.
CREATE TABLE ended_sessions (
    token_hash TEXT NOT NULL PRIMARY KEY,
    cause TEXT NOT NULL,
    ended_at BIGINT NOT NULL
);

CREATE INDEX ended_sessions_by_time ON ended_sessions (ended_at);

-- When a code was spent on this session, which tells a retry of that sign-in from a second use of the code.
ALTER TABLE sessions ADD COLUMN code_spent_at BIGINT;
