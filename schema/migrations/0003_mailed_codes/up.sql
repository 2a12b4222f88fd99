-- The two codes of a mail, with a row for each network that asked for them. Only link codes stay in `codes`.
-- The mailbox, the network and the codes are keyed hashes. `number` orders a mailbox's rows without a clock.
CREATE TABLE mailed_codes (
    mailbox TEXT NOT NULL,
    number BIGINT NOT NULL,
    network TEXT NOT NULL,
    short_hash TEXT NOT NULL,
    long_hash TEXT NOT NULL,
    -- Wrong tries at the short code, from that network and from all others.
    own_tries INTEGER NOT NULL,
    other_tries INTEGER NOT NULL,
    used INTEGER NOT NULL,
    short_expires_at BIGINT NOT NULL,
    expires_at BIGINT NOT NULL,
    PRIMARY KEY (mailbox, number)
);

-- A code that was mailed before has no network and no long code. No long code hashes to its short one.
INSERT INTO mailed_codes
SELECT subject, 1, '', hash, hash, 0, tries, 0, expires_at, expires_at FROM codes WHERE account IS NULL;
