-- A board's address. Several players may each have one for the same board, unless one of them made it.
CREATE TABLE links (
    id TEXT NOT NULL PRIMARY KEY,
    board TEXT NOT NULL REFERENCES boards (id),
    account BIGINT NOT NULL REFERENCES accounts (id),
    -- Whether its owner made the board, and whether they chose its solution too.
    made INTEGER NOT NULL,
    chose_solution INTEGER NOT NULL,
    closes_at BIGINT,
    created_at BIGINT NOT NULL
);

CREATE INDEX links_by_account ON links (account, created_at);
CREATE INDEX links_by_board ON links (board);

-- A row of a link's table: one player's first attempt at its board.
CREATE TABLE entries (
    link TEXT NOT NULL REFERENCES links (id) ON DELETE CASCADE,
    account BIGINT NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
    play TEXT NOT NULL,
    -- A room's play goes with its room, so what the table needs of it is copied here.
    run TEXT,
    removed INTEGER NOT NULL,
    started_at BIGINT NOT NULL,
    PRIMARY KEY (link, account)
);

CREATE INDEX entries_by_account ON entries (account);
CREATE INDEX entries_by_play ON entries (play);

-- A maker's own words. They go with the link, while the board stays for as long as a play needs it.
CREATE TABLE board_texts (
    board TEXT NOT NULL PRIMARY KEY REFERENCES boards (id) ON DELETE CASCADE,
    version INTEGER NOT NULL,
    body TEXT NOT NULL
);

-- Who has seen a board other than in a solo play: in a room, in someone's replay, or by choosing its solution.
CREATE TABLE sightings (
    account BIGINT NOT NULL REFERENCES accounts (id) ON DELETE CASCADE,
    board TEXT NOT NULL REFERENCES boards (id) ON DELETE CASCADE,
    -- A play of the round or the replay in which they first saw it. Null for its maker.
    round TEXT,
    seen_at BIGINT NOT NULL,
    -- They solved this daily with a room, in time.
    kept_streak INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (account, board)
);

CREATE INDEX sightings_by_board ON sightings (board);
