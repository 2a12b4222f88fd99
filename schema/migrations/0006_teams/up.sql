-- The team that alone was sent the line. Null if the whole room was.
ALTER TABLE chat ADD COLUMN team INTEGER;

-- The member has left or was removed. It repeats the room's log, so that a player's rooms can be listed.
ALTER TABLE room_members ADD COLUMN has_left INTEGER NOT NULL DEFAULT 0;

-- The language of a class's generated names.
ALTER TABLE rooms ADD COLUMN language TEXT;

-- What matchmaking knows of the rooms that it has opened. Each room's actor keeps its row current.
CREATE TABLE public_rooms (
    room TEXT NOT NULL PRIMARY KEY REFERENCES rooms (code) ON DELETE CASCADE,
    game TEXT NOT NULL,
    -- When its next round starts. 0 during a round.
    open_until BIGINT NOT NULL,
    -- Those who stayed from the last round, and those who have been sent here since.
    expected INTEGER NOT NULL,
    -- The players who are here. A node that dies cannot say that they have gone, so the count expires.
    playing INTEGER NOT NULL,
    counted_until BIGINT NOT NULL
);

CREATE INDEX public_rooms_by_start ON public_rooms (game, open_until);
CREATE INDEX public_rooms_by_count ON public_rooms (counted_until);

-- The plays of public races that were solved, which can be ghosts in later ones.
CREATE TABLE public_runs (
    play TEXT NOT NULL PRIMARY KEY REFERENCES plays (id) ON DELETE CASCADE,
    game TEXT NOT NULL,
    board TEXT NOT NULL,
    started_at BIGINT NOT NULL
);

CREATE INDEX public_runs_by_time ON public_runs (game, started_at);
CREATE INDEX public_runs_by_board ON public_runs (board, started_at);
