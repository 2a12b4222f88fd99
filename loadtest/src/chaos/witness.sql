-- Triggers that note which node process claims each epoch of a unit (a room or a solo play), and which one writes
-- each event. A process is known by the application_name of its connections.
CREATE SCHEMA chaos;
CREATE TABLE chaos.claims (unit TEXT, epoch BIGINT, owner TEXT, process TEXT);
CREATE TABLE chaos.writes (log TEXT, seq BIGINT, unit TEXT, epoch BIGINT, process TEXT, at TIMESTAMPTZ);

-- Whoever creates a unit has its first epoch, and may write its first events. The argument names the key column.
CREATE FUNCTION chaos.note_claim() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
    IF TG_OP = 'INSERT' OR NEW.epoch <> OLD.epoch THEN
        INSERT INTO chaos.claims
        VALUES (to_jsonb(NEW) ->> TG_ARGV[0], NEW.epoch, NEW.owner, current_setting('application_name'));
    END IF;
    RETURN NULL;
END $$;

CREATE TRIGGER witness AFTER INSERT OR UPDATE ON rooms FOR EACH ROW EXECUTE FUNCTION chaos.note_claim('code');
CREATE TRIGGER witness AFTER INSERT OR UPDATE ON plays FOR EACH ROW EXECUTE FUNCTION chaos.note_claim('id');

CREATE FUNCTION chaos.note_write() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
    unit TEXT := COALESCE((SELECT room FROM plays WHERE id = NEW.log), NEW.log);
    current BIGINT := COALESCE((SELECT epoch FROM rooms WHERE code = unit), (SELECT epoch FROM plays WHERE id = unit));
BEGIN
    -- A node's test write belongs to no unit.
    IF current IS NOT NULL THEN
        INSERT INTO chaos.writes
        VALUES (NEW.log, NEW.seq, unit, current, current_setting('application_name'), clock_timestamp());
    END IF;
    RETURN NULL;
END $$;

-- Deferred, so that it also sees a claim that comes between the insert and its commit.
CREATE CONSTRAINT TRIGGER witness AFTER INSERT ON events DEFERRABLE INITIALLY DEFERRED
    FOR EACH ROW EXECUTE FUNCTION chaos.note_write();
