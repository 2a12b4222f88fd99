SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
CREATE SCHEMA released;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE released.__diesel_schema_migrations (
    version character varying(50) NOT NULL,
    run_on timestamp without time zone DEFAULT CURRENT_TIMESTAMP NOT NULL
);
CREATE TABLE released.accounts (
    id bigint NOT NULL,
    name text,
    email text,
    banned integer DEFAULT 0 NOT NULL,
    created_at bigint NOT NULL
);
CREATE TABLE released.actions (
    id bigint NOT NULL,
    what text NOT NULL,
    done_by text NOT NULL,
    done_at bigint NOT NULL,
    player text
);
CREATE TABLE released.bans (
    account bigint NOT NULL,
    changed_at bigint NOT NULL,
    lifted integer DEFAULT 0 NOT NULL
);
CREATE TABLE released.board_texts (
    board text NOT NULL,
    version integer NOT NULL,
    body text NOT NULL
);
CREATE TABLE released.boards (
    id text NOT NULL,
    version integer NOT NULL,
    body text NOT NULL,
    created_at bigint NOT NULL
);
CREATE TABLE released.bulletins (
    id bigint NOT NULL,
    body text NOT NULL,
    written_at bigint NOT NULL
);
CREATE TABLE released.chat (
    room text NOT NULL,
    seq bigint NOT NULL,
    seat integer NOT NULL,
    body text NOT NULL,
    said_at bigint NOT NULL,
    team integer
);
CREATE TABLE released.codes (
    subject text NOT NULL,
    hash text NOT NULL,
    tries integer NOT NULL,
    account bigint,
    expires_at bigint NOT NULL
);
CREATE TABLE released.daily_activity (
    day text NOT NULL,
    players integer NOT NULL,
    returning_players integer NOT NULL,
    games integer NOT NULL
);
CREATE TABLE released.draws (
    drawer text NOT NULL,
    recent text NOT NULL
);
CREATE TABLE released.ended_sessions (
    token_hash text NOT NULL,
    cause text NOT NULL,
    ended_at bigint NOT NULL
);
CREATE TABLE released.entries (
    link text NOT NULL,
    account bigint NOT NULL,
    play text NOT NULL,
    run text,
    removed integer NOT NULL,
    started_at bigint NOT NULL
);
CREATE TABLE released.events (
    log text NOT NULL,
    seq bigint NOT NULL,
    version integer NOT NULL,
    body text NOT NULL,
    seat integer,
    command_id text,
    written_at bigint NOT NULL
);
CREATE TABLE released.hits (
    subject text NOT NULL,
    number bigint NOT NULL,
    expires_at bigint NOT NULL
);
CREATE TABLE released.league_members (
    league text NOT NULL,
    account bigint NOT NULL,
    joined_at bigint NOT NULL
);
CREATE TABLE released.leagues (
    id text NOT NULL,
    name text NOT NULL,
    invite text NOT NULL
);
CREATE TABLE released.links (
    id text NOT NULL,
    board text NOT NULL,
    account bigint NOT NULL,
    made integer NOT NULL,
    chose_solution integer NOT NULL,
    closes_at bigint,
    created_at bigint NOT NULL
);
CREATE TABLE released.mailed_codes (
    mailbox text NOT NULL,
    number bigint NOT NULL,
    network text NOT NULL,
    short_hash text NOT NULL,
    long_hash text NOT NULL,
    own_tries integer NOT NULL,
    other_tries integer NOT NULL,
    used integer NOT NULL,
    short_expires_at bigint NOT NULL,
    expires_at bigint NOT NULL
);
CREATE TABLE released.nodes (
    id text NOT NULL,
    expires_at bigint NOT NULL
);
CREATE TABLE released.plays (
    id text NOT NULL,
    board text NOT NULL,
    game text NOT NULL,
    level integer,
    origin text NOT NULL,
    terms text NOT NULL,
    room text,
    account bigint,
    command_id text,
    started_at bigint NOT NULL,
    ranking text,
    counts_until bigint,
    superseded integer DEFAULT 0 NOT NULL,
    owner text,
    epoch bigint DEFAULT 0 NOT NULL,
    log_state integer DEFAULT 0 NOT NULL
);
CREATE TABLE released.public_rooms (
    room text NOT NULL,
    game text NOT NULL,
    open_until bigint NOT NULL,
    expected integer NOT NULL,
    playing integer NOT NULL,
    counted_until bigint NOT NULL
);
CREATE TABLE released.public_runs (
    play text NOT NULL,
    game text NOT NULL,
    board text NOT NULL,
    started_at bigint NOT NULL
);
CREATE TABLE released.report_lines (
    report text NOT NULL,
    seq bigint NOT NULL,
    account bigint NOT NULL,
    name text NOT NULL,
    body text NOT NULL,
    said_at bigint NOT NULL,
    in_team integer NOT NULL,
    reported integer NOT NULL
);
CREATE TABLE released.reports (
    id text NOT NULL,
    kind text NOT NULL,
    subject bigint NOT NULL,
    name text NOT NULL,
    reporter bigint,
    reason text,
    room text,
    link text,
    words text,
    made_at bigint NOT NULL,
    resolved integer NOT NULL
);
CREATE TABLE released.results (
    play text NOT NULL,
    solved integer NOT NULL,
    elapsed_ms bigint NOT NULL,
    mistakes integer NOT NULL,
    hints_used integer NOT NULL,
    score integer,
    finished_at bigint NOT NULL
);
CREATE TABLE released.room_members (
    room text NOT NULL,
    seat integer NOT NULL,
    account bigint,
    name text NOT NULL,
    has_left integer DEFAULT 0 NOT NULL
);
CREATE TABLE released.rooms (
    code text NOT NULL,
    setup text NOT NULL,
    seen_at bigint NOT NULL,
    closed integer DEFAULT 0 NOT NULL,
    owner text,
    epoch bigint DEFAULT 0 NOT NULL,
    log_state integer DEFAULT 0 NOT NULL,
    language text
);
CREATE TABLE released.sessions (
    token_hash text NOT NULL,
    account bigint NOT NULL,
    expires_at bigint NOT NULL,
    code_spent_at bigint
);
CREATE TABLE released.settings (
    name text NOT NULL,
    value text NOT NULL
);
CREATE TABLE released.sightings (
    account bigint NOT NULL,
    board text NOT NULL,
    round text,
    seen_at bigint NOT NULL,
    kept_streak integer DEFAULT 0 NOT NULL
);
CREATE TABLE released.standings (
    ranking text NOT NULL,
    account bigint NOT NULL,
    guest integer NOT NULL,
    demerit integer NOT NULL,
    elapsed_ms bigint NOT NULL
);
CREATE TABLE released.tallies (
    ranking text NOT NULL,
    guest integer NOT NULL,
    demerit integer NOT NULL,
    players integer NOT NULL
);
INSERT INTO released.__diesel_schema_migrations VALUES ('0001', '2027-01-01 01:02:00.643626');
INSERT INTO released.__diesel_schema_migrations VALUES ('0002', '2027-01-01 01:02:00.643626');
INSERT INTO released.__diesel_schema_migrations VALUES ('0003', '2027-01-01 01:02:00.643626');
INSERT INTO released.__diesel_schema_migrations VALUES ('0004', '2027-01-01 01:02:00.643626');
INSERT INTO released.__diesel_schema_migrations VALUES ('0005', '2027-01-01 01:02:00.643626');
INSERT INTO released.__diesel_schema_migrations VALUES ('0006', '2027-01-01 01:02:00.643626');
INSERT INTO released.__diesel_schema_migrations VALUES ('0007', '2027-01-01 01:02:00.643626');
INSERT INTO released.accounts VALUES (6683515814936401396, 'Host', 'host@example.org', 0, 1802278800272);
INSERT INTO released.accounts VALUES (6844369974389550212, 'Zoë <b>', NULL, 0, 1802278800369);
INSERT INTO released.boards VALUES ('daily/2027-02-10', 1, '{"board":{"layout":{"grid":{"width":4,"height":5},"tags":[1,4,3,3,1,3,0,6,4,0,0,6,3,6,4,1,4,1,0,6]},"level":3,"effort":5,"solution":[0,3,5,7,10,11,15,16,19],"initial":[9,10],"opening":[],"clues":[null,{"says":{"kind":"connected","set":{"kind":"row","row":2},"state":1,"both":false},"constraints":[{"kind":"count","cells":[8,9,10,11],"state":1,"op":"ge","n":1},{"kind":"connected","cells":[8,9,10,11],"state":1}]},{"says":{"kind":"count","set":{"kind":"tag","tag":1},"state":1,"amount":{"kind":"exactly","n":2}},"constraints":[{"kind":"count","cells":[0,4,15,17],"state":1,"op":"eq","n":2}]},{"says":{"kind":"different","a":0,"b":12},"constraints":[{"kind":"count","cells":[0,12],"state":1,"op":"odd"}]},{"says":{"kind":"connected","set":{"kind":"row","row":3},"state":0,"both":false},"constraints":[{"kind":"count","cells":[12,13,14,15],"state":0,"op":"ge","n":1},{"kind":"connected","cells":[12,13,14,15],"state":0}]},null,{"says":{"kind":"each","family":{"kind":"neighbourhoods","of":{"kind":"corners"}},"state":1,"amount":{"kind":"at_most","n":1}},"constraints":[{"kind":"count","cells":[1,4,5],"state":1,"op":"le","n":1},{"kind":"count","cells":[2,6,7],"state":1,"op":"le","n":1},{"kind":"count","cells":[12,13,17],"state":1,"op":"le","n":1},{"kind":"count","cells":[14,15,18],"state":1,"op":"le","n":1}]},{"says":{"kind":"count","set":{"kind":"tag","tag":3},"state":1,"amount":{"kind":"even"}},"constraints":[{"kind":"count","cells":[2,3,5,12],"state":1,"op":"even"}]},{"says":{"kind":"exactly_one","a":14,"b":19,"state":0},"constraints":[{"kind":"count","cells":[14,19],"state":0,"op":"eq","n":1}]},{"says":{"kind":"overlap","a":{"kind":"neighbours","cell":19},"b":{"kind":"neighbours","cell":18},"state":1,"amount":{"kind":"exactly","n":1}},"constraints":[{"kind":"count","cells":[14,15],"state":1,"op":"eq","n":1}]},{"says":{"kind":"alike","a":9,"b":14},"constraints":[{"kind":"count","cells":[9,14],"state":1,"op":"even"}]},{"says":{"kind":"most","set":{"kind":"row","row":3},"state":0},"constraints":[{"kind":"compare","a":[12,13,14,15],"a_state":0,"op":"gt","b":[0,1,2,3],"b_state":0},{"kind":"compare","a":[12,13,14,15],"a_state":0,"op":"gt","b":[4,5,6,7],"b_state":0},{"kind":"compare","a":[12,13,14,15],"a_state":0,"op":"gt","b":[8,9,10,11],"b_state":0},{"kind":"compare","a":[12,13,14,15],"a_state":0,"op":"gt","b":[16,17,18,19],"b_state":0}]},null,{"says":{"kind":"compare","a":{"kind":"neighbours","cell":2},"a_state":1,"relation":"more","b":{"kind":"neighbours","cell":2},"b_state":0},"constraints":[{"kind":"compare","a":[1,3,5,6,7],"a_state":1,"op":"gt","b":[1,3,5,6,7],"b_state":0}]},null,{"says":{"kind":"count","set":{"kind":"between","a":2,"b":18},"state":1,"amount":{"kind":"at_most","n":1}},"constraints":[{"kind":"count","cells":[6,10,14],"state":1,"op":"le","n":1}]},null,null,{"says":{"kind":"implies","a":4,"a_state":1,"b":5,"b_state":1},"constraints":[{"kind":"compare","a":[4],"a_state":1,"op":"le","b":[5],"b_state":1}]},{"says":{"kind":"share","a":{"kind":"neighbours","cell":14},"b":{"kind":"row","row":2},"state":0,"n":1,"m":4},"constraints":[{"kind":"count","cells":[9,10,11,13,15,17,18,19],"state":0,"op":"eq","n":4},{"kind":"count","cells":[9,10,11],"state":0,"op":"eq","n":1}]}]},"theme":"gallery","label_seed":3340174574}', 1802278800278);
INSERT INTO released.boards VALUES ('weekly/2027-02-08', 1, '{"board":{"layout":{"grid":{"width":4,"height":5},"tags":[2,5,7,4,2,1,5,4,4,7,7,1,1,2,1,4,5,2,7,5]},"level":1,"effort":2,"solution":[0,1,3,4,6,7,8,9,10,11,12,13,15,16,18,19],"initial":[17],"opening":[],"clues":[null,{"says":{"kind":"most","set":{"kind":"row","row":2},"state":1},"constraints":[{"kind":"compare","a":[8,9,10,11],"a_state":1,"op":"gt","b":[0,1,2,3],"b_state":1},{"kind":"compare","a":[8,9,10,11],"a_state":1,"op":"gt","b":[4,5,6,7],"b_state":1},{"kind":"compare","a":[8,9,10,11],"a_state":1,"op":"gt","b":[12,13,14,15],"b_state":1},{"kind":"compare","a":[8,9,10,11],"a_state":1,"op":"gt","b":[16,17,18,19],"b_state":1}]},{"says":{"kind":"different","a":2,"b":6},"constraints":[{"kind":"count","cells":[2,6],"state":1,"op":"odd"}]},{"says":{"kind":"alike","a":3,"b":11},"constraints":[{"kind":"count","cells":[3,11],"state":1,"op":"even"}]},{"says":{"kind":"alike","a":7,"b":19},"constraints":[{"kind":"count","cells":[7,19],"state":1,"op":"even"}]},null,{"says":{"kind":"one_of","cell":18,"set":{"kind":"neighbours","cell":19},"state":1,"n":2},"constraints":[{"kind":"count","cells":[18],"state":1,"op":"eq","n":1},{"kind":"count","cells":[14,15,18],"state":1,"op":"eq","n":2}]},{"says":{"kind":"one_of","cell":3,"set":{"kind":"neighbours","cell":6},"state":1,"n":6},"constraints":[{"kind":"count","cells":[3],"state":1,"op":"eq","n":1},{"kind":"count","cells":[1,2,3,5,7,9,10,11],"state":1,"op":"eq","n":6}]},{"says":{"kind":"count","set":{"kind":"neighbours","cell":8},"state":0,"amount":{"kind":"at_most","n":1}},"constraints":[{"kind":"count","cells":[4,5,9,12,13],"state":0,"op":"le","n":1}]},null,{"says":{"kind":"count","set":{"kind":"neighbours","cell":10},"state":0,"amount":{"kind":"exactly","n":2}},"constraints":[{"kind":"count","cells":[5,6,7,9,11,13,14,15],"state":0,"op":"eq","n":2}]},null,{"says":{"kind":"count","set":{"kind":"square","cell":14},"state":0,"amount":{"kind":"all"}},"constraints":[{"kind":"count","cells":[14],"state":0,"op":"eq","n":1}]},null,null,{"says":{"kind":"compare","a":{"kind":"tag","tag":1},"a_state":0,"relation":"more","b":{"kind":"tag","tag":7},"b_state":0},"constraints":[{"kind":"compare","a":[5,11,12,14],"a_state":0,"op":"gt","b":[2,9,10,18],"b_state":0}]},{"says":{"kind":"each","family":{"kind":"rows"},"state":1,"amount":{"kind":"at_least","n":3}},"constraints":[{"kind":"count","cells":[0,1,2,3],"state":1,"op":"ge","n":3},{"kind":"count","cells":[4,5,6,7],"state":1,"op":"ge","n":3},{"kind":"count","cells":[8,9,10,11],"state":1,"op":"ge","n":3},{"kind":"count","cells":[12,13,14,15],"state":1,"op":"ge","n":3},{"kind":"count","cells":[16,17,18,19],"state":1,"op":"ge","n":3}]},{"says":{"kind":"count","set":{"kind":"square","cell":2},"state":0,"amount":{"kind":"all"}},"constraints":[{"kind":"count","cells":[2],"state":0,"op":"eq","n":1}]},{"says":{"kind":"one_of","cell":12,"set":{"kind":"tag","tag":1},"state":1,"n":2},"constraints":[{"kind":"count","cells":[12],"state":1,"op":"eq","n":1},{"kind":"count","cells":[5,11,12,14],"state":1,"op":"eq","n":2}]},{"says":{"kind":"one_of","cell":18,"set":{"kind":"row","row":4},"state":1,"n":3},"constraints":[{"kind":"count","cells":[18],"state":1,"op":"eq","n":1},{"kind":"count","cells":[16,17,18,19],"state":1,"op":"eq","n":3}]}]},"theme":"farm","label_seed":316343548}', 1802278800296);
INSERT INTO released.boards VALUES ('weekly/2027-02-10', 1, '{"board":{"layout":{"grid":{"width":4,"height":5},"tags":[1,5,0,6,5,0,6,4,0,1,6,4,5,1,5,1,0,6,4,4]},"level":3,"effort":6,"solution":[8,9,10,15,19],"initial":[17,18],"opening":[],"clues":[null,{"says":{"kind":"overlap","a":{"kind":"neighbours","cell":15},"b":{"kind":"tag","tag":4},"state":1,"amount":{"kind":"at_most","n":1}},"constraints":[{"kind":"count","cells":[11,18,19],"state":1,"op":"le","n":1}]},null,{"says":{"kind":"only_one","family":{"kind":"neighbourhoods","of":{"kind":"tag","tag":0}},"state":0,"n":4},"constraints":[{"kind":"among","of":[{"kind":"count","cells":[1,3,5,6,7],"state":0,"op":"eq","n":4},{"kind":"count","cells":[0,1,2,4,6,8,9,10],"state":0,"op":"eq","n":4},{"kind":"count","cells":[4,5,9,12,13],"state":0,"op":"eq","n":4},{"kind":"count","cells":[12,13,17],"state":0,"op":"eq","n":4}],"op":"eq","n":1}]},{"says":{"kind":"count","set":{"kind":"edge"},"state":1,"amount":{"kind":"at_most","n":4}},"constraints":[{"kind":"count","cells":[0,1,2,3,4,7,8,11,12,15,16,17,18,19],"state":1,"op":"le","n":4}]},null,{"says":{"kind":"compare","a":{"kind":"tag","tag":0},"a_state":1,"relation":"more","b":{"kind":"tag","tag":5},"b_state":1},"constraints":[{"kind":"compare","a":[2,5,8,16],"a_state":1,"op":"gt","b":[1,4,12,14],"b_state":1}]},{"says":{"kind":"compare","a":{"kind":"neighbours","cell":2},"a_state":0,"relation":"as_many","b":{"kind":"neighbours","cell":17},"b_state":0},"constraints":[{"kind":"compare","a":[1,3,5,6,7],"a_state":0,"op":"eq","b":[12,13,14,16,18],"b_state":0}]},null,null,{"says":{"kind":"alike","a":11,"b":14},"constraints":[{"kind":"count","cells":[11,14],"state":1,"op":"even"}]},null,null,null,{"says":{"kind":"only","set":{"kind":"row","row":2},"state":0,"n":1},"constraints":[{"kind":"count","cells":[8,9,10,11],"state":0,"op":"eq","n":1},{"kind":"among","of":[{"kind":"count","cells":[0,1,2,3],"state":0,"op":"eq","n":1},{"kind":"count","cells":[4,5,6,7],"state":0,"op":"eq","n":1},{"kind":"count","cells":[12,13,14,15],"state":0,"op":"eq","n":1},{"kind":"count","cells":[16,17,18,19],"state":0,"op":"eq","n":1}],"op":"eq","n":0}]},{"says":{"kind":"each","family":{"kind":"columns"},"state":0,"amount":{"kind":"at_least","n":3}},"constraints":[{"kind":"count","cells":[0,4,8,12,16],"state":0,"op":"ge","n":3},{"kind":"count","cells":[1,5,9,13,17],"state":0,"op":"ge","n":3},{"kind":"count","cells":[2,6,10,14,18],"state":0,"op":"ge","n":3},{"kind":"count","cells":[3,7,11,15,19],"state":0,"op":"ge","n":3}]},null,{"says":{"kind":"exactly_one","a":1,"b":10,"state":1},"constraints":[{"kind":"count","cells":[1,10],"state":1,"op":"eq","n":1}]},{"says":{"kind":"share","a":{"kind":"neighbours","cell":14},"b":{"kind":"row","row":4},"state":1,"n":1,"m":4},"constraints":[{"kind":"count","cells":[9,10,11,13,15,17,18,19],"state":1,"op":"eq","n":4},{"kind":"count","cells":[17,18,19],"state":1,"op":"eq","n":1}]},{"says":{"kind":"count","set":{"kind":"column","column":1},"state":1,"amount":{"kind":"exactly","n":1}},"constraints":[{"kind":"count","cells":[1,5,9,13,17],"state":1,"op":"eq","n":1}]}]},"theme":"farm","label_seed":648152318}', 1802278800314);
INSERT INTO released.boards VALUES ('daily/2027-02-11', 1, '{"board":{"layout":{"grid":{"width":4,"height":5},"tags":[6,6,4,1,5,6,7,1,5,6,1,5,7,4,1,4,4,7,5,7]},"level":4,"effort":8,"solution":[0,1,2,4,5,6,7,9,10,12,13,14,15,17,18,19],"initial":[8,11],"opening":[],"clues":[null,null,{"says":{"kind":"count","set":{"kind":"adjacent","cell":11},"state":1,"amount":{"kind":"odd"}},"constraints":[{"kind":"count","cells":[7,10,15],"state":1,"op":"odd"}]},{"says":{"kind":"compare","a":{"kind":"column","column":0},"a_state":0,"relation":"as_many","b":{"kind":"column","column":3},"b_state":0},"constraints":[{"kind":"compare","a":[0,4,8,12,16],"a_state":0,"op":"eq","b":[3,7,11,15,19],"b_state":0}]},null,{"says":{"kind":"share","a":{"kind":"neighbours","cell":12},"b":{"kind":"neighbours","cell":5},"state":0,"n":1,"m":2},"constraints":[{"kind":"count","cells":[8,9,13,16,17],"state":0,"op":"eq","n":2},{"kind":"count","cells":[8,9],"state":0,"op":"eq","n":1}]},{"says":{"kind":"alike","a":13,"b":14},"constraints":[{"kind":"count","cells":[13,14],"state":1,"op":"even"}]},null,{"says":{"kind":"overlap","a":{"kind":"tag","tag":1},"b":{"kind":"neighbours","cell":6},"state":0,"amount":{"kind":"at_most","n":1}},"constraints":[{"kind":"count","cells":[3,7,10],"state":0,"op":"le","n":1}]},{"says":{"kind":"each","family":{"kind":"neighbourhoods","of":{"kind":"column","column":0}},"state":0,"amount":{"kind":"at_most","n":2}},"constraints":[{"kind":"count","cells":[1,4,5],"state":0,"op":"le","n":2},{"kind":"count","cells":[0,1,5,8,9],"state":0,"op":"le","n":2},{"kind":"count","cells":[4,5,9,12,13],"state":0,"op":"le","n":2},{"kind":"count","cells":[8,9,13,16,17],"state":0,"op":"le","n":2},{"kind":"count","cells":[12,13,17],"state":0,"op":"le","n":2}]},{"says":{"kind":"beside","set":{"kind":"tag","tag":1},"direction":"right","state":1,"amount":{"kind":"exactly","n":1}},"constraints":[{"kind":"count","cells":[11,15],"state":1,"op":"eq","n":1}]},{"says":{"kind":"count","set":{"kind":"side","cell":15,"direction":"up"},"state":0,"amount":{"kind":"exactly","n":2}},"constraints":[{"kind":"count","cells":[3,7,11],"state":0,"op":"eq","n":2}]},{"says":{"kind":"count","set":{"kind":"edge"},"state":1,"amount":{"kind":"at_least","n":10}},"constraints":[{"kind":"count","cells":[0,1,2,3,4,7,8,11,12,15,16,17,18,19],"state":1,"op":"ge","n":10}]},{"says":{"kind":"only_one","family":{"kind":"neighbourhoods","of":{"kind":"column","column":0}},"state":0,"n":2},"constraints":[{"kind":"among","of":[{"kind":"count","cells":[1,4,5],"state":0,"op":"eq","n":2},{"kind":"count","cells":[0,1,5,8,9],"state":0,"op":"eq","n":2},{"kind":"count","cells":[4,5,9,12,13],"state":0,"op":"eq","n":2},{"kind":"count","cells":[8,9,13,16,17],"state":0,"op":"eq","n":2},{"kind":"count","cells":[12,13,17],"state":0,"op":"eq","n":2}],"op":"eq","n":1}]},null,{"says":{"kind":"each","family":{"kind":"columns"},"state":1,"amount":{"kind":"at_least","n":3}},"constraints":[{"kind":"count","cells":[0,4,8,12,16],"state":1,"op":"ge","n":3},{"kind":"count","cells":[1,5,9,13,17],"state":1,"op":"ge","n":3},{"kind":"count","cells":[2,6,10,14,18],"state":1,"op":"ge","n":3},{"kind":"count","cells":[3,7,11,15,19],"state":1,"op":"ge","n":3}]},null,{"says":{"kind":"implies","a":6,"a_state":0,"b":8,"b_state":1},"constraints":[{"kind":"compare","a":[6],"a_state":0,"op":"le","b":[8],"b_state":1}]},null,{"says":{"kind":"connected","set":{"kind":"column","column":1},"state":1,"both":false},"constraints":[{"kind":"count","cells":[1,5,9,13,17],"state":1,"op":"ge","n":1},{"kind":"connected","cells":[1,5,9,13,17],"state":1}]}]},"theme":"party","label_seed":1942815983}', 1802278800324);
INSERT INTO released.boards VALUES ('weekly/2027-02-11', 1, '{"board":{"layout":{"grid":{"width":4,"height":5},"tags":[6,6,5,5,6,5,4,4,0,1,5,1,4,1,0,1,4,0,0,6]},"level":4,"effort":8,"solution":[0,1,5,18],"initial":[6,15],"opening":[],"clues":[null,null,{"says":{"kind":"only","set":{"kind":"row","row":0},"state":1,"n":2},"constraints":[{"kind":"count","cells":[0,1,2,3],"state":1,"op":"eq","n":2},{"kind":"among","of":[{"kind":"count","cells":[4,5,6,7],"state":1,"op":"eq","n":2},{"kind":"count","cells":[8,9,10,11],"state":1,"op":"eq","n":2},{"kind":"count","cells":[12,13,14,15],"state":1,"op":"eq","n":2},{"kind":"count","cells":[16,17,18,19],"state":1,"op":"eq","n":2}],"op":"eq","n":0}]},null,null,{"says":{"kind":"only_one","family":{"kind":"neighbourhoods","of":{"kind":"column","column":3}},"state":0,"n":4},"constraints":[{"kind":"among","of":[{"kind":"count","cells":[2,6,7],"state":0,"op":"eq","n":4},{"kind":"count","cells":[2,3,6,10,11],"state":0,"op":"eq","n":4},{"kind":"count","cells":[6,7,10,14,15],"state":0,"op":"eq","n":4},{"kind":"count","cells":[10,11,14,18,19],"state":0,"op":"eq","n":4},{"kind":"count","cells":[14,15,18],"state":0,"op":"eq","n":4}],"op":"eq","n":1}]},{"says":{"kind":"alike","a":9,"b":17},"constraints":[{"kind":"count","cells":[9,17],"state":1,"op":"even"}]},{"says":{"kind":"share","a":{"kind":"edge"},"b":{"kind":"tag","tag":0},"state":0,"n":2,"m":11},"constraints":[{"kind":"count","cells":[0,1,2,3,4,7,8,11,12,15,16,17,18,19],"state":0,"op":"eq","n":11},{"kind":"count","cells":[8,17,18],"state":0,"op":"eq","n":2}]},null,{"says":{"kind":"count","set":{"kind":"adjacent","cell":0},"state":1,"amount":{"kind":"exactly","n":1}},"constraints":[{"kind":"count","cells":[1,4],"state":1,"op":"eq","n":1}]},null,null,null,{"says":{"kind":"compare","a":{"kind":"row","row":1},"a_state":0,"relation":"more","b":{"kind":"row","row":1},"b_state":1},"constraints":[{"kind":"compare","a":[4,5,6,7],"a_state":0,"op":"gt","b":[4,5,6,7],"b_state":1}]},null,{"says":{"kind":"each","family":{"kind":"neighbourhoods","of":{"kind":"tag","tag":1}},"state":1,"amount":{"kind":"at_most","n":1}},"constraints":[{"kind":"count","cells":[4,5,6,8,10,12,13,14],"state":1,"op":"le","n":1},{"kind":"count","cells":[6,7,10,14,15],"state":1,"op":"le","n":1},{"kind":"count","cells":[8,9,10,12,14,16,17,18],"state":1,"op":"le","n":1},{"kind":"count","cells":[10,11,14,18,19],"state":1,"op":"le","n":1}]},null,{"says":{"kind":"count","set":{"kind":"side","cell":13,"direction":"up"},"state":1,"amount":{"kind":"even"}},"constraints":[{"kind":"count","cells":[1,5,9],"state":1,"op":"even"}]},null,{"says":{"kind":"count","set":{"kind":"corners"},"state":1,"amount":{"kind":"odd"}},"constraints":[{"kind":"count","cells":[0,3,16,19],"state":1,"op":"odd"}]}]},"theme":"farm","label_seed":1302201599}', 1802278800335);
INSERT INTO released.boards VALUES ('01a3a0300cf0c33d4cabc8c6', 1, '{"board":{"layout":{"grid":{"width":3,"height":3},"tags":[7,5,2,5,7,5,7,2,2]},"level":2,"effort":2,"solution":[0,6],"initial":[4],"opening":[],"clues":[{"says":{"kind":"one_of","cell":0,"set":{"kind":"column","column":0},"state":1,"n":2},"constraints":[{"kind":"count","cells":[0],"state":1,"op":"eq","n":1},{"kind":"count","cells":[0,3,6],"state":1,"op":"eq","n":2}]},{"says":{"kind":"compare","a":{"kind":"tag","tag":7},"a_state":1,"relation":"more","b":{"kind":"tag","tag":2},"b_state":1},"constraints":[{"kind":"compare","a":[0,4,6],"a_state":1,"op":"gt","b":[2,7,8],"b_state":1}]},{"says":{"kind":"compare","a":{"kind":"neighbours","cell":3},"a_state":0,"relation":"more","b":{"kind":"neighbours","cell":3},"b_state":1},"constraints":[{"kind":"compare","a":[0,1,4,6,7],"a_state":0,"op":"gt","b":[0,1,4,6,7],"b_state":1}]},{"says":{"kind":"alike","a":5,"b":7},"constraints":[{"kind":"count","cells":[5,7],"state":1,"op":"even"}]},{"says":{"kind":"connected","set":{"kind":"row","row":0},"state":0,"both":true},"constraints":[{"kind":"count","cells":[0,1,2],"state":0,"op":"eq","n":2},{"kind":"connected","cells":[0,1,2],"state":0}]},null,null,{"says":{"kind":"count","set":{"kind":"neighbours","cell":5},"state":1,"amount":{"kind":"none"}},"constraints":[{"kind":"count","cells":[1,2,4,7,8],"state":1,"op":"eq","n":0}]},{"says":{"kind":"count","set":{"kind":"row","row":2},"state":0,"amount":{"kind":"exactly","n":2}},"constraints":[{"kind":"count","cells":[6,7,8],"state":0,"op":"eq","n":2}]}]},"theme":"gallery","label_seed":3501869518}', 1802278800457);
INSERT INTO released.boards VALUES ('01a3a0300c789d160a3e191f', 1, '{"target":"AD","hints":[{"type":"colors","colors":["red","yellow","blue"]},{"type":"verticalTricolor"},{"type":"absent","feature":"triangle"},{"type":"absent","feature":"stars"},{"type":"bandOrder","vertical":true,"colors":["blue","yellow","red"]},{"type":"emblem"},{"type":"shields"},{"type":"subregion","subregion":"039"}]}', 1802278800471);
INSERT INTO released.boards VALUES ('01a3a0300c9191e4c73992b0', 1, '{"target":"GL","hints":[{"type":"colorCount","count":2},{"type":"colors","colors":["red","white"]},{"type":"equalBands"},{"type":"bicolorHorizontal"},{"type":"absent","feature":"emblem"},{"type":"disc"},{"type":"absent","feature":"stars"},{"type":"bandOrder","vertical":false,"colors":["white","red"]}]}', 1802278800483);
INSERT INTO released.boards VALUES ('01a3a0300cdd35927d0cdeed', 1, '{"board":{"layout":{"grid":{"width":3,"height":4},"tags":[1,5,0,5,0,5,1,5,0,1,1,0]},"level":1,"effort":1,"solution":[7,10,11],"initial":[0],"opening":[],"clues":[{"says":{"kind":"one_of","cell":11,"set":{"kind":"neighbours","cell":8},"state":1,"n":3},"constraints":[{"kind":"count","cells":[11],"state":1,"op":"eq","n":1},{"kind":"count","cells":[4,5,7,10,11],"state":1,"op":"eq","n":3}]},{"says":{"kind":"one_of","cell":4,"set":{"kind":"neighbours","cell":6},"state":0,"n":3},"constraints":[{"kind":"count","cells":[4],"state":0,"op":"eq","n":1},{"kind":"count","cells":[3,4,7,9,10],"state":0,"op":"eq","n":3}]},{"says":{"kind":"count","set":{"kind":"tag","tag":0},"state":0,"amount":{"kind":"exactly","n":3}},"constraints":[{"kind":"count","cells":[2,4,8,11],"state":0,"op":"eq","n":3}]},{"says":{"kind":"alike","a":6,"b":8},"constraints":[{"kind":"count","cells":[6,8],"state":1,"op":"even"}]},null,{"says":{"kind":"compare","a":{"kind":"tag","tag":1},"a_state":0,"relation":"as_many","b":{"kind":"tag","tag":0},"b_state":0},"constraints":[{"kind":"compare","a":[0,6,9,10],"a_state":0,"op":"eq","b":[2,4,8,11],"b_state":0}]},null,{"says":{"kind":"connected","set":{"kind":"column","column":1},"state":1,"both":true},"constraints":[{"kind":"count","cells":[1,4,7,10],"state":1,"op":"eq","n":2},{"kind":"connected","cells":[1,4,7,10],"state":1}]},null,{"says":{"kind":"each","family":{"kind":"columns"},"state":1,"amount":{"kind":"at_most","n":2}},"constraints":[{"kind":"count","cells":[0,3,6,9],"state":1,"op":"le","n":2},{"kind":"count","cells":[1,4,7,10],"state":1,"op":"le","n":2},{"kind":"count","cells":[2,5,8,11],"state":1,"op":"le","n":2}]},null,{"says":{"kind":"count","set":{"kind":"square","cell":7},"state":1,"amount":{"kind":"all"}},"constraints":[{"kind":"count","cells":[7],"state":1,"op":"eq","n":1}]}]},"theme":"forest","label_seed":2129845397}', 1802278800507);
INSERT INTO released.boards VALUES ('01a3a0300c237cf2363e41c6', 1, '{"board":{"layout":{"grid":{"width":3,"height":4},"tags":[0,1,1,1,7,7,7,0,0,7,0,1]},"level":1,"effort":1,"solution":[0,2,3,5,6,8,10],"initial":[1],"opening":[],"clues":[null,{"says":{"kind":"count","set":{"kind":"square","cell":10},"state":1,"amount":{"kind":"all"}},"constraints":[{"kind":"count","cells":[10],"state":1,"op":"eq","n":1}]},{"says":{"kind":"one_of","cell":3,"set":{"kind":"neighbours","cell":4},"state":1,"n":6},"constraints":[{"kind":"count","cells":[3],"state":1,"op":"eq","n":1},{"kind":"count","cells":[0,1,2,3,5,6,7,8],"state":1,"op":"eq","n":6}]},{"says":{"kind":"count","set":{"kind":"tag","tag":1},"state":1,"amount":{"kind":"exactly","n":2}},"constraints":[{"kind":"count","cells":[1,2,3,11],"state":1,"op":"eq","n":2}]},null,{"says":{"kind":"count","set":{"kind":"square","cell":8},"state":1,"amount":{"kind":"all"}},"constraints":[{"kind":"count","cells":[8],"state":1,"op":"eq","n":1}]},{"says":{"kind":"exactly_one","a":1,"b":5,"state":1},"constraints":[{"kind":"count","cells":[1,5],"state":1,"op":"eq","n":1}]},null,{"says":{"kind":"exactly_one","a":5,"b":11,"state":0},"constraints":[{"kind":"count","cells":[5,11],"state":0,"op":"eq","n":1}]},{"says":{"kind":"different","a":4,"b":5},"constraints":[{"kind":"count","cells":[4,5],"state":1,"op":"odd"}]},{"says":{"kind":"one_of","cell":6,"set":{"kind":"neighbours","cell":7},"state":1,"n":5},"constraints":[{"kind":"count","cells":[6],"state":1,"op":"eq","n":1},{"kind":"count","cells":[3,4,5,6,8,9,10,11],"state":1,"op":"eq","n":5}]},{"says":{"kind":"compare","a":{"kind":"row","row":1},"a_state":1,"relation":"as_many","b":{"kind":"row","row":2},"b_state":1},"constraints":[{"kind":"compare","a":[3,4,5],"a_state":1,"op":"eq","b":[6,7,8],"b_state":1}]}]},"theme":"workshop","label_seed":940023616}', 1802278803529);
INSERT INTO released.boards VALUES ('01a3a03018ef8aa8e24ffeed', 1, '{"board":{"layout":{"grid":{"width":3,"height":4},"tags":[1,2,4,1,2,4,4,1,2,2,4,1]},"level":1,"effort":1,"solution":[0,2,9],"initial":[8,10],"opening":[],"clues":[{"says":{"kind":"compare","a":{"kind":"neighbours","cell":3},"a_state":1,"relation":"more","b":{"kind":"neighbours","cell":8},"b_state":1},"constraints":[{"kind":"compare","a":[0,1,4,6,7],"a_state":1,"op":"gt","b":[4,5,7,10,11],"b_state":1}]},{"says":{"kind":"connected","set":{"kind":"column","column":0},"state":0,"both":true},"constraints":[{"kind":"count","cells":[0,3,6,9],"state":0,"op":"eq","n":2},{"kind":"connected","cells":[0,3,6,9],"state":0}]},{"says":{"kind":"count","set":{"kind":"tag","tag":4},"state":1,"amount":{"kind":"exactly","n":1}},"constraints":[{"kind":"count","cells":[2,5,6,10],"state":1,"op":"eq","n":1}]},{"says":{"kind":"exactly_one","a":0,"b":7,"state":0},"constraints":[{"kind":"count","cells":[0,7],"state":0,"op":"eq","n":1}]},null,{"says":{"kind":"each","family":{"kind":"rows"},"state":0,"amount":{"kind":"at_least","n":1}},"constraints":[{"kind":"count","cells":[0,1,2],"state":0,"op":"ge","n":1},{"kind":"count","cells":[3,4,5],"state":0,"op":"ge","n":1},{"kind":"count","cells":[6,7,8],"state":0,"op":"ge","n":1},{"kind":"count","cells":[9,10,11],"state":0,"op":"ge","n":1}]},{"says":{"kind":"one_of","cell":9,"set":{"kind":"corners"},"state":1,"n":3},"constraints":[{"kind":"count","cells":[9],"state":1,"op":"eq","n":1},{"kind":"count","cells":[0,2,9,11],"state":1,"op":"eq","n":3}]},{"says":{"kind":"one_of","cell":5,"set":{"kind":"neighbours","cell":8},"state":0,"n":5},"constraints":[{"kind":"count","cells":[5],"state":0,"op":"eq","n":1},{"kind":"count","cells":[4,5,7,10,11],"state":0,"op":"eq","n":5}]},{"says":{"kind":"count","set":{"kind":"row","row":3},"state":1,"amount":{"kind":"exactly","n":1}},"constraints":[{"kind":"count","cells":[9,10,11],"state":1,"op":"eq","n":1}]},null,{"says":{"kind":"compare","a":{"kind":"neighbours","cell":10},"a_state":0,"relation":"more","b":{"kind":"neighbours","cell":11},"b_state":0},"constraints":[{"kind":"compare","a":[6,7,8,9,11],"a_state":0,"op":"gt","b":[7,8,10],"b_state":0}]},null]},"theme":"workshop","label_seed":369858594}', 1802278803572);
INSERT INTO released.boards VALUES ('01a3a030184c81c274824974', 1, '{"target":"RW","hints":[{"type":"colors","colors":["yellow","green","blue"]},{"type":"unequalBands"},{"type":"horizontalTricolor"},{"type":"absent","feature":"stars"},{"type":"sun"},{"type":"bandOrder","vertical":false,"colors":["blue","yellow","green"]},{"type":"shade","shade":"light-blue"},{"type":"shade","shade":"dark-green"}]}', 1802278803607);
INSERT INTO released.boards VALUES ('01a3a03018c580b4318bbd3a', 1, '{"target":"ME","hints":[{"type":"colors","colors":["red","yellow"]},{"type":"colorCount","count":2},{"type":"border"},{"type":"hoistColor","color":"yellow"},{"type":"redDominant"},{"type":"eagles"},{"type":"crowns"},{"type":"emblem"}]}', 1802278806651);
INSERT INTO released.bulletins VALUES (-1812639658172633832, '{"id":-1812639658172633832,"sessions":["5916fbe2648b1fd662c5c84739f5aef6692eb47e0b70c8a293502d198abec20a"],"rooms":[]}', 1802278800357);
INSERT INTO released.chat VALUES ('3NP9RX', 2, 1, 'olá 👋', 1802278800504, NULL);
INSERT INTO released.chat VALUES ('KD4VK7', 2, 1, 'olá 👋', 1802278800526, NULL);
INSERT INTO released.chat VALUES ('JVN4ND', 2, 1, 'olá 👋', 1802278803564, NULL);
INSERT INTO released.chat VALUES ('XVP3NN', 2, 1, 'olá 👋', 1802278803602, NULL);
INSERT INTO released.chat VALUES ('C3X73R', 2, 1, 'olá 👋', 1802278803643, NULL);
INSERT INTO released.draws VALUES ('5cc09e390ffd55f4', '["GL","AD"]');
INSERT INTO released.draws VALUES ('XVP3NN', '["RW"]');
INSERT INTO released.draws VALUES ('C3X73R', '["ME"]');
INSERT INTO released.ended_sessions VALUES ('5916fbe2648b1fd662c5c84739f5aef6692eb47e0b70c8a293502d198abec20a', '"replaced"', 1802278800357);
INSERT INTO released.events VALUES ('3a0300b997988350', 1, 1, '{"type":"revealed","seat":0,"cell":14,"ends_hint":false}', 0, 'c1', 1802278800387);
INSERT INTO released.events VALUES ('3a0300b997988350', 2, 1, '{"type":"revealed","seat":0,"cell":15,"ends_hint":false}', 0, 'c2', 1802278800396);
INSERT INTO released.events VALUES ('3a0300b997988350', 3, 1, '{"type":"revealed","seat":0,"cell":6,"ends_hint":false}', 0, 'c3', 1802278800398);
INSERT INTO released.events VALUES ('3a0300b997988350', 4, 1, '{"type":"revealed","seat":0,"cell":18,"ends_hint":false}', 0, 'c4', 1802278800401);
INSERT INTO released.events VALUES ('3a0300b997988350', 5, 1, '{"type":"revealed","seat":0,"cell":4,"ends_hint":false}', 0, 'c5', 1802278800405);
INSERT INTO released.events VALUES ('3a0300b997988350', 6, 1, '{"type":"revealed","seat":0,"cell":13,"ends_hint":false}', 0, 'c6', 1802278800407);
INSERT INTO released.events VALUES ('3a0300b997988350', 7, 1, '{"type":"revealed","seat":0,"cell":2,"ends_hint":false}', 0, 'c7', 1802278800409);
INSERT INTO released.events VALUES ('3a0300b997988350', 8, 1, '{"type":"revealed","seat":0,"cell":3,"ends_hint":false}', 0, 'c8', 1802278800411);
INSERT INTO released.events VALUES ('3a0300b997988350', 9, 1, '{"type":"revealed","seat":0,"cell":0,"ends_hint":false}', 0, 'c9', 1802278800413);
INSERT INTO released.events VALUES ('3a0300b997988350', 10, 1, '{"type":"revealed","seat":0,"cell":7,"ends_hint":false}', 0, 'c10', 1802278800414);
INSERT INTO released.events VALUES ('3a0300b997988350', 11, 1, '{"type":"revealed","seat":0,"cell":1,"ends_hint":false}', 0, 'c11', 1802278800417);
INSERT INTO released.events VALUES ('3a0300b997988350', 12, 1, '{"type":"revealed","seat":0,"cell":5,"ends_hint":false}', 0, 'c12', 1802278800422);
INSERT INTO released.events VALUES ('3a0300b997988350', 13, 1, '{"type":"revealed","seat":0,"cell":8,"ends_hint":false}', 0, 'c13', 1802278800426);
INSERT INTO released.events VALUES ('3a0300b997988350', 14, 1, '{"type":"revealed","seat":0,"cell":12,"ends_hint":false}', 0, 'c14', 1802278800431);
INSERT INTO released.events VALUES ('3a0300b997988350', 15, 1, '{"type":"revealed","seat":0,"cell":17,"ends_hint":false}', 0, 'c15', 1802278800437);
INSERT INTO released.events VALUES ('3a0300b997988350', 16, 1, '{"type":"revealed","seat":0,"cell":19,"ends_hint":false}', 0, 'c16', 1802278800444);
INSERT INTO released.events VALUES ('3a0300b997988350', 17, 1, '{"type":"revealed","seat":0,"cell":11,"ends_hint":false}', 0, 'c17', 1802278800447);
INSERT INTO released.events VALUES ('3a0300b997988350', 18, 1, '{"type":"revealed","seat":0,"cell":16,"ends_hint":false}', 0, 'c18', 1802278800450);
INSERT INTO released.events VALUES ('3a0300b997988350', 19, 1, '{"type":"finished","solved":true,"elapsed_ms":71,"mistakes":0,"hints_used":0,"score":1399}', NULL, NULL, 1802278800450);
INSERT INTO released.events VALUES ('3a0300c246014ab5', 1, 1, '{"type":"revealed","seat":0,"cell":1,"ends_hint":false}', 0, 'c20', 1802278800462);
INSERT INTO released.events VALUES ('3a0300c246014ab5', 2, 1, '{"type":"mistake","seat":0,"cell":3,"locked_until":null}', 0, 'c21', 1802278800465);
INSERT INTO released.events VALUES ('3a0300c246014ab5', 3, 1, '{"type":"hinted","seat":0,"step":1,"hint":{"clues":[{"cell":1},{"cell":4}],"cell":0,"state":1,"opens":[0,2]}}', 0, 'c22', 1802278800467);
INSERT INTO released.events VALUES ('3a0300cc7708bb6f', 1, 1, '{"type":"guessed","seat":0,"country":"AD"}', 0, 'c24', 1802278800478);
INSERT INTO released.events VALUES ('3a0300cc7708bb6f', 2, 1, '{"type":"finished","solved":true,"elapsed_ms":7,"mistakes":0,"hints_used":1,"score":null}', NULL, NULL, 1802278800478);
INSERT INTO released.events VALUES ('3a0300caf50a574b', 1, 1, '{"type":"guessed","seat":0,"country":"AD"}', 0, 'c26', 1802278800490);
INSERT INTO released.events VALUES ('3NP9RX', 1, 1, '{"type":"role_changed","seat":1,"role":"player"}', 1, 'c28', 1802278800500);
INSERT INTO released.events VALUES ('3NP9RX', 2, 1, '{"type":"said","seat":1}', 1, 'c29', 1802278800504);
INSERT INTO released.events VALUES ('3NP9RX', 3, 1, '{"type":"round_started","plays":{"mode":"coop","play":"3a0300c33d534183"},"game":"deduction","size":"3x4","level":1,"theme":"forest","starts":1802278800507,"deadline":null,"answer":null}', 0, 'c30', 1802278800507);
INSERT INTO released.events VALUES ('3a0300c33d534183', 1, 1, '{"type":"revealed","seat":0,"cell":11,"ends_hint":false}', 0, 'c31', 1802278800511);
INSERT INTO released.events VALUES ('KD4VK7', 1, 1, '{"type":"role_changed","seat":1,"role":"player"}', 1, 'c33', 1802278800521);
INSERT INTO released.events VALUES ('KD4VK7', 2, 1, '{"type":"said","seat":1}', 1, 'c34', 1802278800526);
INSERT INTO released.events VALUES ('KD4VK7', 3, 1, '{"type":"round_started","plays":{"mode":"race","racers":[[0,"3a0300cd0efa41cf"],[1,"3a0300ca87536695"]]},"game":"deduction","size":"3x4","level":1,"theme":"workshop","starts":1802278803529,"deadline":null,"answer":null}', 0, 'c35', 1802278800529);
INSERT INTO released.events VALUES ('KD4VK7', 4, 1, '{"type":"countdown_ended"}', NULL, NULL, 1802278803532);
INSERT INTO released.events VALUES ('3a0300cd0efa41cf', 1, 1, '{"type":"revealed","seat":0,"cell":10,"ends_hint":false}', 0, 'c36', 1802278803537);
INSERT INTO released.events VALUES ('JVN4ND', 1, 1, '{"type":"role_changed","seat":1,"role":"player"}', 1, 'c38', 1802278803557);
INSERT INTO released.events VALUES ('JVN4ND', 2, 1, '{"type":"said","seat":1}', 1, 'c39', 1802278803564);
INSERT INTO released.events VALUES ('JVN4ND', 3, 1, '{"type":"round_started","plays":{"mode":"split","play":"3a0301865922b98e","holders":[0,1]},"game":"deduction","size":"3x4","level":1,"theme":"workshop","starts":1802278803572,"deadline":null,"answer":null}', 0, 'c40', 1802278803572);
INSERT INTO released.events VALUES ('3a0301865922b98e', 1, 1, '{"type":"revealed","seat":0,"cell":6,"ends_hint":false}', 0, 'c41', 1802278803577);
INSERT INTO released.events VALUES ('XVP3NN', 1, 1, '{"type":"role_changed","seat":1,"role":"player"}', 1, 'c43', 1802278803597);
INSERT INTO released.events VALUES ('XVP3NN', 2, 1, '{"type":"said","seat":1}', 1, 'c44', 1802278803602);
INSERT INTO released.events VALUES ('XVP3NN', 3, 1, '{"type":"round_started","plays":{"mode":"coop","play":"3a0301827aea5bb4"},"game":"mystery","size":"3x4","level":1,"starts":1802278803607,"deadline":null,"answer":"RW"}', 0, 'c45', 1802278803607);
INSERT INTO released.events VALUES ('3a0301827aea5bb4', 1, 1, '{"type":"guessed","seat":0,"country":"AD"}', 0, 'c46', 1802278803612);
INSERT INTO released.events VALUES ('C3X73R', 1, 1, '{"type":"role_changed","seat":1,"role":"player"}', 1, 'c48', 1802278803637);
INSERT INTO released.events VALUES ('C3X73R', 2, 1, '{"type":"said","seat":1}', 1, 'c49', 1802278803643);
INSERT INTO released.events VALUES ('C3X73R', 3, 1, '{"type":"round_started","plays":{"mode":"race","racers":[[0,"3a03018c7b18e865"],[1,"3a03018c7881746d"]]},"game":"mystery","size":"3x4","level":1,"starts":1802278806651,"deadline":null,"answer":"ME"}', 0, 'c50', 1802278803651);
INSERT INTO released.events VALUES ('C3X73R', 4, 1, '{"type":"countdown_ended"}', NULL, NULL, 1802278806659);
INSERT INTO released.events VALUES ('3a03018c7b18e865', 1, 1, '{"type":"guessed","seat":0,"country":"AE"}', 0, 'c51', 1802278806668);
INSERT INTO released.league_members VALUES ('a6c455ae02bbd93a917da23c', 6683515814936401396, 1802278800374);
INSERT INTO released.leagues VALUES ('a6c455ae02bbd93a917da23c', 'League', 'f0f6ac7c27e3607c457f8ebe');
INSERT INTO released.mailed_codes VALUES ('7316a3a85d98a846d3143db0be8cd4ac8fbe0ca52977c6db582d210e1f8ea0d6', 1, '09660a003d84bcb2dd36675265ec4b4af4d3543461d918ee9f516e8161598f31', '4c4b57a8b5ffa9b255fcd226f7fce3fab77f6bb9507e99eb33a22a6da04b62e6', '82051d99357d8b630608129a32a46033ce8bfc4d8a6e302b51b3d845e79f1147', 0, 0, 1, 1802279400294, 1802286000294);
INSERT INTO released.nodes VALUES ('alone:vm-455d4d6f', 1798765328831);
INSERT INTO released.plays VALUES ('3a0300b997988350', 'daily/2027-02-10', '"deduction"', 3, '{"kind":"daily","day":"2027-02-10"}', '{"race":false,"deadline":null,"hands":[]}', NULL, 6683515814936401396, 'c0', 1802278800379, 'daily/2027-02-10', 1802329200000, 0, NULL, 0, 0);
INSERT INTO released.plays VALUES ('3a0300c246014ab5', '01a3a0300cf0c33d4cabc8c6', '"deduction"', 2, '{"kind":"free"}', '{"race":false,"deadline":null,"hands":[]}', NULL, 6683515814936401396, 'c19', 1802278800457, NULL, NULL, 0, NULL, 0, 0);
INSERT INTO released.plays VALUES ('3a0300cc7708bb6f', '01a3a0300c789d160a3e191f', '"mystery"', NULL, '{"kind":"free"}', '{"race":false,"deadline":null,"hands":[]}', NULL, 6683515814936401396, 'c23', 1802278800471, NULL, NULL, 0, NULL, 0, 0);
INSERT INTO released.plays VALUES ('3a0300caf50a574b', '01a3a0300c9191e4c73992b0', '"mystery"', NULL, '{"kind":"free"}', '{"race":false,"deadline":null,"hands":[]}', NULL, 6683515814936401396, 'c25', 1802278800483, NULL, NULL, 0, NULL, 0, 0);
INSERT INTO released.plays VALUES ('3a0300c33d534183', '01a3a0300cdd35927d0cdeed', '"deduction"', 1, '{"kind":"room","code":"3NP9RX"}', '{"race":false,"deadline":null,"hands":[]}', '3NP9RX', NULL, NULL, 1802278800507, NULL, NULL, 0, NULL, 0, 0);
INSERT INTO released.plays VALUES ('3a0300cd0efa41cf', '01a3a0300c237cf2363e41c6', '"deduction"', 1, '{"kind":"room","code":"KD4VK7"}', '{"race":true,"deadline":null,"hands":[]}', 'KD4VK7', NULL, NULL, 1802278803529, NULL, NULL, 0, NULL, 0, 0);
INSERT INTO released.plays VALUES ('3a0300ca87536695', '01a3a0300c237cf2363e41c6', '"deduction"', 1, '{"kind":"room","code":"KD4VK7"}', '{"race":true,"deadline":null,"hands":[]}', 'KD4VK7', NULL, NULL, 1802278803529, NULL, NULL, 0, NULL, 0, 0);
INSERT INTO released.plays VALUES ('3a0301865922b98e', '01a3a03018ef8aa8e24ffeed', '"deduction"', 1, '{"kind":"room","code":"JVN4ND"}', '{"race":false,"deadline":null,"hands":[{"cells":[0,2,3,7,8],"holder":0},{"cells":[1,5,6,10],"holder":1}]}', 'JVN4ND', NULL, NULL, 1802278803572, NULL, NULL, 0, NULL, 0, 0);
INSERT INTO released.plays VALUES ('3a0301827aea5bb4', '01a3a030184c81c274824974', '"mystery"', NULL, '{"kind":"room","code":"XVP3NN"}', '{"race":false,"deadline":null,"hands":[]}', 'XVP3NN', NULL, NULL, 1802278803607, NULL, NULL, 0, NULL, 0, 0);
INSERT INTO released.plays VALUES ('3a03018c7b18e865', '01a3a03018c580b4318bbd3a', '"mystery"', NULL, '{"kind":"room","code":"C3X73R"}', '{"race":true,"deadline":null,"hands":[]}', 'C3X73R', NULL, NULL, 1802278806651, NULL, NULL, 0, NULL, 0, 0);
INSERT INTO released.plays VALUES ('3a03018c7881746d', '01a3a03018c580b4318bbd3a', '"mystery"', NULL, '{"kind":"room","code":"C3X73R"}', '{"race":true,"deadline":null,"hands":[]}', 'C3X73R', NULL, NULL, 1802278806651, NULL, NULL, 0, NULL, 0, 0);
INSERT INTO released.results VALUES ('3a0300b997988350', 1, 71, 0, 0, 1399, 1802278800450);
INSERT INTO released.results VALUES ('3a0300cc7708bb6f', 1, 7, 0, 1, NULL, 1802278800478);
INSERT INTO released.room_members VALUES ('3NP9RX', 0, 6683515814936401396, 'Host', 0);
INSERT INTO released.room_members VALUES ('3NP9RX', 1, 6844369974389550212, 'Zoë <b>', 0);
INSERT INTO released.room_members VALUES ('KD4VK7', 0, 6683515814936401396, 'Host', 0);
INSERT INTO released.room_members VALUES ('KD4VK7', 1, 6844369974389550212, 'Zoë <b>', 0);
INSERT INTO released.room_members VALUES ('JVN4ND', 0, 6683515814936401396, 'Host', 0);
INSERT INTO released.room_members VALUES ('JVN4ND', 1, 6844369974389550212, 'Zoë <b>', 0);
INSERT INTO released.room_members VALUES ('XVP3NN', 0, 6683515814936401396, 'Host', 0);
INSERT INTO released.room_members VALUES ('XVP3NN', 1, 6844369974389550212, 'Zoë <b>', 0);
INSERT INTO released.room_members VALUES ('C3X73R', 0, 6683515814936401396, 'Host', 0);
INSERT INTO released.room_members VALUES ('C3X73R', 1, 6844369974389550212, 'Zoë <b>', 0);
INSERT INTO released.rooms VALUES ('KD4VK7', '{"game":"deduction","mode":"race","seats":8}', 1802278806674, 0, NULL, 0, 0, NULL);
INSERT INTO released.rooms VALUES ('3NP9RX', '{"game":"deduction","mode":"coop","seats":8}', 1802278806674, 0, NULL, 0, 0, NULL);
INSERT INTO released.rooms VALUES ('JVN4ND', '{"game":"deduction","mode":"split","seats":8}', 1802278806674, 0, NULL, 0, 0, NULL);
INSERT INTO released.rooms VALUES ('C3X73R', '{"game":"mystery","mode":"race","seats":8}', 1802278806674, 0, NULL, 0, 0, NULL);
INSERT INTO released.rooms VALUES ('XVP3NN', '{"game":"mystery","mode":"coop","seats":8}', 1802278806675, 0, NULL, 0, 0, NULL);
INSERT INTO released.sessions VALUES ('6390bbb1436b1d3255d9a2de086c255cbdd37885f72e9e18ec3a7c1ba763d10d', 6683515814936401396, 1836838800357, 1802278800364);
INSERT INTO released.sessions VALUES ('5085b4fb79c6c9973ac8e1c06b35ce1da85b262df8f4a426bfbe3c0fafc0081a', 6844369974389550212, 1836838800369, NULL);
INSERT INTO released.settings VALUES ('secret', '41dc87c562d952feb8c70e83757a6d16d212973c944dfb0f19e17fe2e59f3ca2');
INSERT INTO released.settings VALUES ('first_day', '2027-02-10');
INSERT INTO released.settings VALUES ('operator_token', '9b4542b90893434ce19d0672b1c0be295099ab1e633d76e699fa623c69fecfee');
INSERT INTO released.settings VALUES ('clock', '{"latest":1802278806308,"trusted":1802278806308,"leap":null}');
INSERT INTO released.settings VALUES ('outages', '[{"from":1802278800246,"to":1802278800252}]');
INSERT INTO released.standings VALUES ('daily/2027-02-10', 6683515814936401396, 0, -101399, 71);
INSERT INTO released.tallies VALUES ('daily/2027-02-10', 0, -101399, 1);
ALTER TABLE ONLY released.__diesel_schema_migrations
    ADD CONSTRAINT __diesel_schema_migrations_pkey PRIMARY KEY (version);
ALTER TABLE ONLY released.accounts
    ADD CONSTRAINT accounts_email_key UNIQUE (email);
ALTER TABLE ONLY released.accounts
    ADD CONSTRAINT accounts_pkey PRIMARY KEY (id);
ALTER TABLE ONLY released.actions
    ADD CONSTRAINT actions_pkey PRIMARY KEY (id);
ALTER TABLE ONLY released.bans
    ADD CONSTRAINT bans_pkey PRIMARY KEY (account);
ALTER TABLE ONLY released.board_texts
    ADD CONSTRAINT board_texts_pkey PRIMARY KEY (board);
ALTER TABLE ONLY released.boards
    ADD CONSTRAINT boards_pkey PRIMARY KEY (id);
ALTER TABLE ONLY released.bulletins
    ADD CONSTRAINT bulletins_pkey PRIMARY KEY (id);
ALTER TABLE ONLY released.chat
    ADD CONSTRAINT chat_pkey PRIMARY KEY (room, seq);
ALTER TABLE ONLY released.codes
    ADD CONSTRAINT codes_pkey PRIMARY KEY (subject);
ALTER TABLE ONLY released.daily_activity
    ADD CONSTRAINT daily_activity_pkey PRIMARY KEY (day);
ALTER TABLE ONLY released.draws
    ADD CONSTRAINT draws_pkey PRIMARY KEY (drawer);
ALTER TABLE ONLY released.ended_sessions
    ADD CONSTRAINT ended_sessions_pkey PRIMARY KEY (token_hash);
ALTER TABLE ONLY released.entries
    ADD CONSTRAINT entries_pkey PRIMARY KEY (link, account);
ALTER TABLE ONLY released.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (log, seq);
ALTER TABLE ONLY released.hits
    ADD CONSTRAINT hits_pkey PRIMARY KEY (subject, number);
ALTER TABLE ONLY released.league_members
    ADD CONSTRAINT league_members_pkey PRIMARY KEY (league, account);
ALTER TABLE ONLY released.leagues
    ADD CONSTRAINT leagues_invite_key UNIQUE (invite);
ALTER TABLE ONLY released.leagues
    ADD CONSTRAINT leagues_pkey PRIMARY KEY (id);
ALTER TABLE ONLY released.links
    ADD CONSTRAINT links_pkey PRIMARY KEY (id);
ALTER TABLE ONLY released.mailed_codes
    ADD CONSTRAINT mailed_codes_pkey PRIMARY KEY (mailbox, number);
ALTER TABLE ONLY released.nodes
    ADD CONSTRAINT nodes_pkey PRIMARY KEY (id);
ALTER TABLE ONLY released.plays
    ADD CONSTRAINT plays_account_command_id_key UNIQUE (account, command_id);
ALTER TABLE ONLY released.plays
    ADD CONSTRAINT plays_pkey PRIMARY KEY (id);
ALTER TABLE ONLY released.public_rooms
    ADD CONSTRAINT public_rooms_pkey PRIMARY KEY (room);
ALTER TABLE ONLY released.public_runs
    ADD CONSTRAINT public_runs_pkey PRIMARY KEY (play);
ALTER TABLE ONLY released.report_lines
    ADD CONSTRAINT report_lines_pkey PRIMARY KEY (report, seq);
ALTER TABLE ONLY released.reports
    ADD CONSTRAINT reports_pkey PRIMARY KEY (id);
ALTER TABLE ONLY released.results
    ADD CONSTRAINT results_pkey PRIMARY KEY (play);
ALTER TABLE ONLY released.room_members
    ADD CONSTRAINT room_members_pkey PRIMARY KEY (room, seat);
ALTER TABLE ONLY released.rooms
    ADD CONSTRAINT rooms_pkey PRIMARY KEY (code);
ALTER TABLE ONLY released.sessions
    ADD CONSTRAINT sessions_pkey PRIMARY KEY (token_hash);
ALTER TABLE ONLY released.settings
    ADD CONSTRAINT settings_pkey PRIMARY KEY (name);
ALTER TABLE ONLY released.sightings
    ADD CONSTRAINT sightings_pkey PRIMARY KEY (account, board);
ALTER TABLE ONLY released.standings
    ADD CONSTRAINT standings_pkey PRIMARY KEY (account, ranking);
ALTER TABLE ONLY released.tallies
    ADD CONSTRAINT tallies_pkey PRIMARY KEY (ranking, guest, demerit);
CREATE INDEX bulletins_by_time ON released.bulletins USING btree (written_at);
CREATE INDEX chat_by_seat ON released.chat USING btree (room, seat);
CREATE INDEX chat_by_time ON released.chat USING btree (said_at);
CREATE INDEX ended_sessions_by_time ON released.ended_sessions USING btree (ended_at);
CREATE INDEX entries_by_account ON released.entries USING btree (account);
CREATE INDEX entries_by_play ON released.entries USING btree (play);
CREATE UNIQUE INDEX first_plays ON released.plays USING btree (account, board) WHERE (superseded = 0);
CREATE INDEX league_members_by_account ON released.league_members USING btree (account);
CREATE INDEX links_by_account ON released.links USING btree (account, created_at);
CREATE INDEX links_by_board ON released.links USING btree (board);
CREATE INDEX plays_by_board ON released.plays USING btree (board);
CREATE INDEX plays_by_expiry ON released.plays USING btree (log_state, origin, started_at);
CREATE INDEX plays_by_ranking ON released.plays USING btree (account, ranking);
CREATE INDEX plays_by_room ON released.plays USING btree (room);
CREATE INDEX plays_by_start ON released.plays USING btree (account, started_at);
CREATE INDEX plays_by_time ON released.plays USING btree (started_at, id);
CREATE INDEX public_rooms_by_count ON released.public_rooms USING btree (counted_until);
CREATE INDEX public_rooms_by_start ON released.public_rooms USING btree (game, open_until);
CREATE INDEX public_runs_by_board ON released.public_runs USING btree (board, started_at);
CREATE INDEX public_runs_by_time ON released.public_runs USING btree (game, started_at);
CREATE INDEX report_lines_by_account ON released.report_lines USING btree (account);
CREATE INDEX reports_by_reporter ON released.reports USING btree (reporter);
CREATE INDEX reports_by_subject ON released.reports USING btree (subject);
CREATE INDEX reports_in_order ON released.reports USING btree (resolved, made_at, id);
CREATE INDEX results_by_time ON released.results USING btree (finished_at);
CREATE INDEX room_members_by_account ON released.room_members USING btree (account);
CREATE INDEX rooms_by_expiry ON released.rooms USING btree (log_state, seen_at);
CREATE INDEX sessions_by_account ON released.sessions USING btree (account);
CREATE INDEX sessions_by_expiry ON released.sessions USING btree (expires_at);
CREATE INDEX sightings_by_board ON released.sightings USING btree (board);
CREATE INDEX standings_in_order ON released.standings USING btree (ranking, guest, demerit, elapsed_ms, account);
ALTER TABLE ONLY released.bans
    ADD CONSTRAINT bans_account_fkey FOREIGN KEY (account) REFERENCES released.accounts(id) ON DELETE CASCADE;
ALTER TABLE ONLY released.board_texts
    ADD CONSTRAINT board_texts_board_fkey FOREIGN KEY (board) REFERENCES released.boards(id) ON DELETE CASCADE;
ALTER TABLE ONLY released.chat
    ADD CONSTRAINT chat_room_fkey FOREIGN KEY (room) REFERENCES released.rooms(code);
ALTER TABLE ONLY released.codes
    ADD CONSTRAINT codes_account_fkey FOREIGN KEY (account) REFERENCES released.accounts(id);
ALTER TABLE ONLY released.entries
    ADD CONSTRAINT entries_account_fkey FOREIGN KEY (account) REFERENCES released.accounts(id) ON DELETE CASCADE;
ALTER TABLE ONLY released.entries
    ADD CONSTRAINT entries_link_fkey FOREIGN KEY (link) REFERENCES released.links(id) ON DELETE CASCADE;
ALTER TABLE ONLY released.league_members
    ADD CONSTRAINT league_members_account_fkey FOREIGN KEY (account) REFERENCES released.accounts(id);
ALTER TABLE ONLY released.league_members
    ADD CONSTRAINT league_members_league_fkey FOREIGN KEY (league) REFERENCES released.leagues(id);
ALTER TABLE ONLY released.links
    ADD CONSTRAINT links_account_fkey FOREIGN KEY (account) REFERENCES released.accounts(id);
ALTER TABLE ONLY released.links
    ADD CONSTRAINT links_board_fkey FOREIGN KEY (board) REFERENCES released.boards(id);
ALTER TABLE ONLY released.plays
    ADD CONSTRAINT plays_account_fkey FOREIGN KEY (account) REFERENCES released.accounts(id);
ALTER TABLE ONLY released.plays
    ADD CONSTRAINT plays_board_fkey FOREIGN KEY (board) REFERENCES released.boards(id);
ALTER TABLE ONLY released.plays
    ADD CONSTRAINT plays_room_fkey FOREIGN KEY (room) REFERENCES released.rooms(code);
ALTER TABLE ONLY released.public_rooms
    ADD CONSTRAINT public_rooms_room_fkey FOREIGN KEY (room) REFERENCES released.rooms(code) ON DELETE CASCADE;
ALTER TABLE ONLY released.public_runs
    ADD CONSTRAINT public_runs_play_fkey FOREIGN KEY (play) REFERENCES released.plays(id) ON DELETE CASCADE;
ALTER TABLE ONLY released.report_lines
    ADD CONSTRAINT report_lines_account_fkey FOREIGN KEY (account) REFERENCES released.accounts(id) ON DELETE CASCADE;
ALTER TABLE ONLY released.report_lines
    ADD CONSTRAINT report_lines_report_fkey FOREIGN KEY (report) REFERENCES released.reports(id) ON DELETE CASCADE;
ALTER TABLE ONLY released.reports
    ADD CONSTRAINT reports_reporter_fkey FOREIGN KEY (reporter) REFERENCES released.accounts(id) ON DELETE SET NULL;
ALTER TABLE ONLY released.reports
    ADD CONSTRAINT reports_subject_fkey FOREIGN KEY (subject) REFERENCES released.accounts(id) ON DELETE CASCADE;
ALTER TABLE ONLY released.results
    ADD CONSTRAINT results_play_fkey FOREIGN KEY (play) REFERENCES released.plays(id);
ALTER TABLE ONLY released.room_members
    ADD CONSTRAINT room_members_account_fkey FOREIGN KEY (account) REFERENCES released.accounts(id);
ALTER TABLE ONLY released.room_members
    ADD CONSTRAINT room_members_room_fkey FOREIGN KEY (room) REFERENCES released.rooms(code);
ALTER TABLE ONLY released.sessions
    ADD CONSTRAINT sessions_account_fkey FOREIGN KEY (account) REFERENCES released.accounts(id);
ALTER TABLE ONLY released.sightings
    ADD CONSTRAINT sightings_account_fkey FOREIGN KEY (account) REFERENCES released.accounts(id) ON DELETE CASCADE;
ALTER TABLE ONLY released.sightings
    ADD CONSTRAINT sightings_board_fkey FOREIGN KEY (board) REFERENCES released.boards(id) ON DELETE CASCADE;
ALTER TABLE ONLY released.standings
    ADD CONSTRAINT standings_account_fkey FOREIGN KEY (account) REFERENCES released.accounts(id);
