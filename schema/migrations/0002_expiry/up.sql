-- Earlier versions could go on appending to a play that had been deleted.
DELETE FROM events
WHERE NOT EXISTS (SELECT 1 FROM plays WHERE plays.id = events.log)
    AND NOT EXISTS (SELECT 1 FROM rooms WHERE rooms.code = events.log);

-- A long log is deleted over several commits. Its state says how far that has come: 0 while it is whole,
-- 1 while it is being deleted, and 2 for a play whose result is all that is left. Only a whole log can be
-- loaded or appended to.
ALTER TABLE rooms ADD COLUMN log_state INTEGER NOT NULL DEFAULT 0;
ALTER TABLE plays ADD COLUMN log_state INTEGER NOT NULL DEFAULT 0;

DROP INDEX rooms_by_seen_at;
CREATE INDEX rooms_by_expiry ON rooms (log_state, seen_at);

DROP INDEX plays_by_origin;
CREATE INDEX plays_by_expiry ON plays (log_state, origin, started_at);

CREATE INDEX chat_by_seat ON chat (room, seat);
