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
INSERT INTO released.__diesel_schema_migrations VALUES ('0001', '2027-01-01 01:07:38.707917');
INSERT INTO released.__diesel_schema_migrations VALUES ('0002', '2027-01-01 01:07:38.707917');
INSERT INTO released.__diesel_schema_migrations VALUES ('0003', '2027-01-01 01:07:38.707917');
INSERT INTO released.__diesel_schema_migrations VALUES ('0004', '2027-01-01 01:07:38.707917');
INSERT INTO released.__diesel_schema_migrations VALUES ('0005', '2027-01-01 01:07:38.707917');
INSERT INTO released.__diesel_schema_migrations VALUES ('0006', '2027-01-01 01:07:38.707917');
INSERT INTO released.__diesel_schema_migrations VALUES ('0007', '2027-01-01 01:07:38.707917');
INSERT INTO released.accounts VALUES (5634237013660915192, 'Host', 'host@example.org', 0, 1802278800668);
INSERT INTO released.accounts VALUES (5803261364405805170, 'Zoë <b>', NULL, 0, 1802278800767);
INSERT INTO released.accounts VALUES (6689855056251642315, 'Pupil', NULL, 0, 1802278807269);
INSERT INTO released.accounts VALUES (5903302135525143428, 'Second', NULL, 0, 1802278807361);
INSERT INTO released.accounts VALUES (843721433402361633, 'Third', NULL, 0, 1802278807373);
INSERT INTO released.board_texts VALUES ('01a3a030267aa03e46fa3be7', 1, '{"title":"Quem foi?","names":["Zoë 0","Zoë 1","Zoë 2","Zoë 3","Zoë 4","Zoë 5","Zoë 6","Zoë 7","Zoë 8"],"lines":["Line 0","Line 1","Line 2","Line 3","Line 4","Line 5","Line 6","Line 7","Line 8"]}');
INSERT INTO released.boards VALUES ('daily/2027-02-10', 1, '{"board":{"layout":{"grid":{"width":4,"height":5},"tags":[6,4,3,7,4,6,3,7,7,4,1,6,3,1,3,6,1,4,1,7]},"level":3,"effort":5,"solution":[1,3,10,14,18],"initial":[5],"opening":[{"says":{"kind":"different","a":3,"b":5},"constraints":[{"kind":"count","cells":[3,5],"state":1,"op":"odd"}]}],"clues":[{"says":{"kind":"implies","a":2,"a_state":1,"b":3,"b_state":0},"constraints":[{"kind":"compare","a":[2],"a_state":1,"op":"le","b":[3],"b_state":0}]},{"says":{"kind":"overlap","a":{"kind":"tag","tag":7},"b":{"kind":"column","column":3},"state":1,"amount":{"kind":"exactly","n":1}},"constraints":[{"kind":"count","cells":[3,7,19],"state":1,"op":"eq","n":1}]},null,null,{"says":{"kind":"connected","set":{"kind":"column","column":1},"state":0,"both":false},"constraints":[{"kind":"count","cells":[1,5,9,13,17],"state":0,"op":"ge","n":1},{"kind":"connected","cells":[1,5,9,13,17],"state":0}]},{"says":{"kind":"exactly_one","a":3,"b":15,"state":0},"constraints":[{"kind":"count","cells":[3,15],"state":0,"op":"eq","n":1}]},{"says":{"kind":"count","set":{"kind":"neighbours","cell":6},"state":0,"amount":{"kind":"odd"}},"constraints":[{"kind":"count","cells":[1,2,3,5,7,9,10,11],"state":0,"op":"odd"}]},{"says":{"kind":"count","set":{"kind":"side","cell":14,"direction":"up"},"state":0,"amount":{"kind":"exactly","n":2}},"constraints":[{"kind":"count","cells":[2,6,10],"state":0,"op":"eq","n":2}]},{"says":{"kind":"overlap","a":{"kind":"neighbours","cell":12},"b":{"kind":"edge"},"state":0,"amount":{"kind":"odd"}},"constraints":[{"kind":"count","cells":[8,16,17],"state":0,"op":"odd"}]},{"says":{"kind":"only","set":{"kind":"neighbours","cell":19},"state":0,"n":1},"constraints":[{"kind":"count","cells":[14,15,18],"state":0,"op":"eq","n":1},{"kind":"among","of":[{"kind":"count","cells":[1,4,5],"state":0,"op":"eq","n":1},{"kind":"count","cells":[0,2,4,5,6],"state":0,"op":"eq","n":1},{"kind":"count","cells":[1,3,5,6,7],"state":0,"op":"eq","n":1},{"kind":"count","cells":[2,6,7],"state":0,"op":"eq","n":1},{"kind":"count","cells":[0,1,5,8,9],"state":0,"op":"eq","n":1},{"kind":"count","cells":[0,1,2,4,6,8,9,10],"state":0,"op":"eq","n":1},{"kind":"count","cells":[1,2,3,5,7,9,10,11],"state":0,"op":"eq","n":1},{"kind":"count","cells":[2,3,6,10,11],"state":0,"op":"eq","n":1},{"kind":"count","cells":[4,5,9,12,13],"state":0,"op":"eq","n":1},{"kind":"count","cells":[4,5,6,8,10,12,13,14],"state":0,"op":"eq","n":1},{"kind":"count","cells":[5,6,7,9,11,13,14,15],"state":0,"op":"eq","n":1},{"kind":"count","cells":[6,7,10,14,15],"state":0,"op":"eq","n":1},{"kind":"count","cells":[8,9,13,16,17],"state":0,"op":"eq","n":1},{"kind":"count","cells":[8,9,10,12,14,16,17,18],"state":0,"op":"eq","n":1},{"kind":"count","cells":[9,10,11,13,15,17,18,19],"state":0,"op":"eq","n":1},{"kind":"count","cells":[10,11,14,18,19],"state":0,"op":"eq","n":1},{"kind":"count","cells":[12,13,17],"state":0,"op":"eq","n":1},{"kind":"count","cells":[12,13,14,16,18],"state":0,"op":"eq","n":1},{"kind":"count","cells":[13,14,15,17,19],"state":0,"op":"eq","n":1}],"op":"eq","n":0}]},{"says":{"kind":"compare","a":{"kind":"tag","tag":7},"a_state":1,"relation":"more","b":{"kind":"tag","tag":6},"b_state":1},"constraints":[{"kind":"compare","a":[3,7,8,19],"a_state":1,"op":"gt","b":[0,5,11,15],"b_state":1}]},null,{"says":{"kind":"implies","a":11,"a_state":1,"b":8,"b_state":0},"constraints":[{"kind":"compare","a":[11],"a_state":1,"op":"le","b":[8],"b_state":0}]},{"says":{"kind":"each","family":{"kind":"tags"},"state":1,"amount":{"kind":"at_most","n":2}},"constraints":[{"kind":"count","cells":[10,13,16,18],"state":1,"op":"le","n":2},{"kind":"count","cells":[2,6,12,14],"state":1,"op":"le","n":2},{"kind":"count","cells":[1,4,9,17],"state":1,"op":"le","n":2},{"kind":"count","cells":[0,5,11,15],"state":1,"op":"le","n":2},{"kind":"count","cells":[3,7,8,19],"state":1,"op":"le","n":2}]},{"says":{"kind":"compare","a":{"kind":"tag","tag":3},"a_state":0,"relation":"more","b":{"kind":"tag","tag":1},"b_state":0},"constraints":[{"kind":"compare","a":[2,6,12,14],"a_state":0,"op":"gt","b":[10,13,16,18],"b_state":0}]},{"says":{"kind":"share","a":{"kind":"row","row":0},"b":{"kind":"corners"},"state":1,"n":1,"m":2},"constraints":[{"kind":"count","cells":[0,1,2,3],"state":1,"op":"eq","n":2},{"kind":"count","cells":[0,3],"state":1,"op":"eq","n":1}]},{"says":{"kind":"only_one","family":{"kind":"columns"},"state":1,"n":0},"constraints":[{"kind":"among","of":[{"kind":"count","cells":[0,4,8,12,16],"state":1,"op":"eq","n":0},{"kind":"count","cells":[1,5,9,13,17],"state":1,"op":"eq","n":0},{"kind":"count","cells":[2,6,10,14,18],"state":1,"op":"eq","n":0},{"kind":"count","cells":[3,7,11,15,19],"state":1,"op":"eq","n":0}],"op":"eq","n":1}]},null,{"says":{"kind":"count","set":{"kind":"tag","tag":3},"state":0,"amount":{"kind":"odd"}},"constraints":[{"kind":"count","cells":[2,6,12,14],"state":0,"op":"odd"}]},{"says":{"kind":"compare","a":{"kind":"column","column":2},"a_state":1,"relation":"more","b":{"kind":"column","column":2},"b_state":0},"constraints":[{"kind":"compare","a":[2,6,10,14,18],"a_state":1,"op":"gt","b":[2,6,10,14,18],"b_state":0}]}]},"theme":"gallery","label_seed":45221113}', 1802278800690);
INSERT INTO released.boards VALUES ('weekly/2027-02-08', 1, '{"board":{"layout":{"grid":{"width":4,"height":5},"tags":[2,7,5,5,1,1,2,7,5,0,5,7,1,0,2,1,7,0,2,0]},"level":1,"effort":2,"solution":[2,5,6,9,10,11,12,13,14,16,17,19],"initial":[13],"opening":[],"clues":[{"says":{"kind":"count","set":{"kind":"square","cell":14},"state":1,"amount":{"kind":"all"}},"constraints":[{"kind":"count","cells":[14],"state":1,"op":"eq","n":1}]},{"says":{"kind":"exactly_one","a":4,"b":6,"state":0},"constraints":[{"kind":"count","cells":[4,6],"state":0,"op":"eq","n":1}]},{"says":{"kind":"exactly_one","a":7,"b":9,"state":0},"constraints":[{"kind":"count","cells":[7,9],"state":0,"op":"eq","n":1}]},{"says":{"kind":"count","set":{"kind":"edge"},"state":1,"amount":{"kind":"exactly","n":6}},"constraints":[{"kind":"count","cells":[0,1,2,3,4,7,8,11,12,15,16,17,18,19],"state":1,"op":"eq","n":6}]},null,{"says":{"kind":"connected","set":{"kind":"column","column":1},"state":1,"both":false},"constraints":[{"kind":"count","cells":[1,5,9,13,17],"state":1,"op":"ge","n":1},{"kind":"connected","cells":[1,5,9,13,17],"state":1}]},{"says":{"kind":"one_of","cell":15,"set":{"kind":"tag","tag":1},"state":0,"n":2},"constraints":[{"kind":"count","cells":[15],"state":0,"op":"eq","n":1},{"kind":"count","cells":[4,5,12,15],"state":0,"op":"eq","n":2}]},null,{"says":{"kind":"one_of","cell":3,"set":{"kind":"column","column":3},"state":0,"n":3},"constraints":[{"kind":"count","cells":[3],"state":0,"op":"eq","n":1},{"kind":"count","cells":[3,7,11,15,19],"state":0,"op":"eq","n":3}]},{"says":{"kind":"connected","set":{"kind":"column","column":0},"state":0,"both":false},"constraints":[{"kind":"count","cells":[0,4,8,12,16],"state":0,"op":"ge","n":1},{"kind":"connected","cells":[0,4,8,12,16],"state":0}]},{"says":{"kind":"compare","a":{"kind":"row","row":2},"a_state":0,"relation":"as_many","b":{"kind":"row","row":3},"b_state":0},"constraints":[{"kind":"compare","a":[8,9,10,11],"a_state":0,"op":"eq","b":[12,13,14,15],"b_state":0}]},{"says":{"kind":"count","set":{"kind":"square","cell":10},"state":1,"amount":{"kind":"all"}},"constraints":[{"kind":"count","cells":[10],"state":1,"op":"eq","n":1}]},{"says":{"kind":"compare","a":{"kind":"neighbours","cell":0},"a_state":0,"relation":"more","b":{"kind":"neighbours","cell":0},"b_state":1},"constraints":[{"kind":"compare","a":[1,4,5],"a_state":0,"op":"gt","b":[1,4,5],"b_state":1}]},{"says":{"kind":"one_of","cell":0,"set":{"kind":"tag","tag":2},"state":0,"n":2},"constraints":[{"kind":"count","cells":[0],"state":0,"op":"eq","n":1},{"kind":"count","cells":[0,6,14,18],"state":0,"op":"eq","n":2}]},{"says":{"kind":"different","a":13,"b":18},"constraints":[{"kind":"count","cells":[13,18],"state":1,"op":"odd"}]},{"says":{"kind":"count","set":{"kind":"square","cell":12},"state":1,"amount":{"kind":"all"}},"constraints":[{"kind":"count","cells":[12],"state":1,"op":"eq","n":1}]},{"says":{"kind":"alike","a":9,"b":11},"constraints":[{"kind":"count","cells":[9,11],"state":1,"op":"even"}]},null,null,null]},"theme":"farm","label_seed":2145912071}', 1802278800698);
INSERT INTO released.boards VALUES ('weekly/2027-02-10', 1, '{"board":{"layout":{"grid":{"width":4,"height":5},"tags":[2,1,0,3,5,1,3,0,1,1,5,5,3,0,2,3,5,2,2,0]},"level":3,"effort":6,"solution":[0,1,2,5,13,14,15,16],"initial":[3],"opening":[{"says":{"kind":"count","set":{"kind":"row","row":2},"state":1,"amount":{"kind":"at_most","n":1}},"constraints":[{"kind":"count","cells":[8,9,10,11],"state":1,"op":"le","n":1}]}],"clues":[{"says":{"kind":"count","set":{"kind":"row","row":1},"state":0,"amount":{"kind":"exactly","n":3}},"constraints":[{"kind":"count","cells":[4,5,6,7],"state":0,"op":"eq","n":3}]},{"says":{"kind":"each","family":{"kind":"neighbourhoods","of":{"kind":"row","row":1}},"state":0,"amount":{"kind":"at_least","n":2}},"constraints":[{"kind":"count","cells":[0,1,5,8,9],"state":0,"op":"ge","n":2},{"kind":"count","cells":[0,1,2,4,6,8,9,10],"state":0,"op":"ge","n":2},{"kind":"count","cells":[1,2,3,5,7,9,10,11],"state":0,"op":"ge","n":2},{"kind":"count","cells":[2,3,6,10,11],"state":0,"op":"ge","n":2}]},{"says":{"kind":"overlap","a":{"kind":"neighbours","cell":14},"b":{"kind":"neighbours","cell":12},"state":0,"amount":{"kind":"exactly","n":2}},"constraints":[{"kind":"count","cells":[9,13,17],"state":0,"op":"eq","n":2}]},{"says":{"kind":"alike","a":9,"b":10},"constraints":[{"kind":"count","cells":[9,10],"state":1,"op":"even"}]},{"says":{"kind":"overlap","a":{"kind":"neighbours","cell":5},"b":{"kind":"column","column":1},"state":0,"amount":{"kind":"exactly","n":1}},"constraints":[{"kind":"count","cells":[1,9],"state":0,"op":"eq","n":1}]},{"says":{"kind":"overlap","a":{"kind":"tag","tag":2},"b":{"kind":"neighbours","cell":18},"state":0,"amount":{"kind":"exactly","n":1}},"constraints":[{"kind":"count","cells":[14,17],"state":0,"op":"eq","n":1}]},{"says":{"kind":"count","set":{"kind":"neighbours","cell":14},"state":0,"amount":{"kind":"at_least","n":6}},"constraints":[{"kind":"count","cells":[9,10,11,13,15,17,18,19],"state":0,"op":"ge","n":6}]},{"says":{"kind":"only","set":{"kind":"column","column":3},"state":0,"n":4},"constraints":[{"kind":"count","cells":[3,7,11,15,19],"state":0,"op":"eq","n":4},{"kind":"among","of":[{"kind":"count","cells":[0,4,8,12,16],"state":0,"op":"eq","n":4},{"kind":"count","cells":[1,5,9,13,17],"state":0,"op":"eq","n":4},{"kind":"count","cells":[2,6,10,14,18],"state":0,"op":"eq","n":4}],"op":"eq","n":0}]},{"says":{"kind":"most","set":{"kind":"neighbours","cell":10},"state":1},"constraints":[{"kind":"compare","a":[5,6,7,9,11,13,14,15],"a_state":1,"op":"gt","b":[1,4,5],"b_state":1},{"kind":"compare","a":[5,6,7,9,11,13,14,15],"a_state":1,"op":"gt","b":[0,2,4,5,6],"b_state":1},{"kind":"compare","a":[5,6,7,9,11,13,14,15],"a_state":1,"op":"gt","b":[1,3,5,6,7],"b_state":1},{"kind":"compare","a":[5,6,7,9,11,13,14,15],"a_state":1,"op":"gt","b":[2,6,7],"b_state":1},{"kind":"compare","a":[5,6,7,9,11,13,14,15],"a_state":1,"op":"gt","b":[0,1,5,8,9],"b_state":1},{"kind":"compare","a":[5,6,7,9,11,13,14,15],"a_state":1,"op":"gt","b":[0,1,2,4,6,8,9,10],"b_state":1},{"kind":"compare","a":[5,6,7,9,11,13,14,15],"a_state":1,"op":"gt","b":[1,2,3,5,7,9,10,11],"b_state":1},{"kind":"compare","a":[5,6,7,9,11,13,14,15],"a_state":1,"op":"gt","b":[2,3,6,10,11],"b_state":1},{"kind":"compare","a":[5,6,7,9,11,13,14,15],"a_state":1,"op":"gt","b":[4,5,9,12,13],"b_state":1},{"kind":"compare","a":[5,6,7,9,11,13,14,15],"a_state":1,"op":"gt","b":[4,5,6,8,10,12,13,14],"b_state":1},{"kind":"compare","a":[5,6,7,9,11,13,14,15],"a_state":1,"op":"gt","b":[6,7,10,14,15],"b_state":1},{"kind":"compare","a":[5,6,7,9,11,13,14,15],"a_state":1,"op":"gt","b":[8,9,13,16,17],"b_state":1},{"kind":"compare","a":[5,6,7,9,11,13,14,15],"a_state":1,"op":"gt","b":[8,9,10,12,14,16,17,18],"b_state":1},{"kind":"compare","a":[5,6,7,9,11,13,14,15],"a_state":1,"op":"gt","b":[9,10,11,13,15,17,18,19],"b_state":1},{"kind":"compare","a":[5,6,7,9,11,13,14,15],"a_state":1,"op":"gt","b":[10,11,14,18,19],"b_state":1},{"kind":"compare","a":[5,6,7,9,11,13,14,15],"a_state":1,"op":"gt","b":[12,13,17],"b_state":1},{"kind":"compare","a":[5,6,7,9,11,13,14,15],"a_state":1,"op":"gt","b":[12,13,14,16,18],"b_state":1},{"kind":"compare","a":[5,6,7,9,11,13,14,15],"a_state":1,"op":"gt","b":[13,14,15,17,19],"b_state":1},{"kind":"compare","a":[5,6,7,9,11,13,14,15],"a_state":1,"op":"gt","b":[14,15,18],"b_state":1}]},{"says":{"kind":"share","a":{"kind":"neighbours","cell":10},"b":{"kind":"edge"},"state":0,"n":2,"m":4},"constraints":[{"kind":"count","cells":[5,6,7,9,11,13,14,15],"state":0,"op":"eq","n":4},{"kind":"count","cells":[7,11,15],"state":0,"op":"eq","n":2}]},{"says":{"kind":"different","a":11,"b":15},"constraints":[{"kind":"count","cells":[11,15],"state":1,"op":"odd"}]},null,null,null,null,null,null,null,{"says":{"kind":"implies","a":0,"a_state":0,"b":2,"b_state":0},"constraints":[{"kind":"compare","a":[0],"a_state":0,"op":"le","b":[2],"b_state":0}]},{"says":{"kind":"count","set":{"kind":"adjacent","cell":6},"state":0,"amount":{"kind":"at_most","n":2}},"constraints":[{"kind":"count","cells":[2,5,7,10],"state":0,"op":"le","n":2}]}]},"theme":"farm","label_seed":380503305}', 1802278800708);
INSERT INTO released.boards VALUES ('daily/2027-02-11', 1, '{"board":{"layout":{"grid":{"width":4,"height":5},"tags":[3,3,6,1,4,3,5,4,1,6,5,6,6,4,5,4,5,1,1,3]},"level":4,"effort":8,"solution":[0,1,2,8,10,12,13,14,15,18,19],"initial":[11],"opening":[{"says":{"kind":"count","set":{"kind":"adjacent","cell":10},"state":0,"amount":{"kind":"exactly","n":3}},"constraints":[{"kind":"count","cells":[6,9,11,14],"state":0,"op":"eq","n":3}]}],"clues":[{"says":{"kind":"compare","a":{"kind":"tag","tag":1},"a_state":1,"relation":"as_many","b":{"kind":"tag","tag":5},"b_state":1},"constraints":[{"kind":"compare","a":[3,8,17,18],"a_state":1,"op":"eq","b":[6,10,14,16],"b_state":1}]},null,null,null,null,{"says":{"kind":"implies","a":3,"a_state":1,"b":7,"b_state":1},"constraints":[{"kind":"compare","a":[3],"a_state":1,"op":"le","b":[7],"b_state":1}]},{"says":{"kind":"overlap","a":{"kind":"row","row":2},"b":{"kind":"edge"},"state":0,"amount":{"kind":"exactly","n":1}},"constraints":[{"kind":"count","cells":[8,11],"state":0,"op":"eq","n":1}]},{"says":{"kind":"only","set":{"kind":"row","row":0},"state":0,"n":1},"constraints":[{"kind":"count","cells":[0,1,2,3],"state":0,"op":"eq","n":1},{"kind":"among","of":[{"kind":"count","cells":[4,5,6,7],"state":0,"op":"eq","n":1},{"kind":"count","cells":[8,9,10,11],"state":0,"op":"eq","n":1},{"kind":"count","cells":[12,13,14,15],"state":0,"op":"eq","n":1},{"kind":"count","cells":[16,17,18,19],"state":0,"op":"eq","n":1}],"op":"eq","n":0}]},{"says":{"kind":"compare","a":{"kind":"neighbours","cell":17},"a_state":1,"relation":"more","b":{"kind":"neighbours","cell":12},"b_state":1},"constraints":[{"kind":"compare","a":[12,13,14,16,18],"a_state":1,"op":"gt","b":[8,9,13,16,17],"b_state":1}]},{"says":{"kind":"alike","a":12,"b":13},"constraints":[{"kind":"count","cells":[12,13],"state":1,"op":"even"}]},{"says":{"kind":"compare","a":{"kind":"tag","tag":4},"a_state":1,"relation":"as_many","b":{"kind":"tag","tag":4},"b_state":0},"constraints":[{"kind":"compare","a":[4,7,13,15],"a_state":1,"op":"eq","b":[4,7,13,15],"b_state":0}]},{"says":{"kind":"different","a":9,"b":14},"constraints":[{"kind":"count","cells":[9,14],"state":1,"op":"odd"}]},{"says":{"kind":"count","set":{"kind":"side","cell":1,"direction":"right"},"state":0,"amount":{"kind":"exactly","n":1}},"constraints":[{"kind":"count","cells":[2,3],"state":0,"op":"eq","n":1}]},{"says":{"kind":"count","set":{"kind":"tag","tag":1},"state":0,"amount":{"kind":"even"}},"constraints":[{"kind":"count","cells":[3,8,17,18],"state":0,"op":"even"}]},{"says":{"kind":"overlap","a":{"kind":"neighbours","cell":16},"b":{"kind":"column","column":1},"state":0,"amount":{"kind":"exactly","n":1}},"constraints":[{"kind":"count","cells":[13,17],"state":0,"op":"eq","n":1}]},{"says":{"kind":"count","set":{"kind":"neighbours","cell":7},"state":1,"amount":{"kind":"exactly","n":2}},"constraints":[{"kind":"count","cells":[2,3,6,10,11],"state":1,"op":"eq","n":2}]},{"says":{"kind":"share","a":{"kind":"column","column":1},"b":{"kind":"tag","tag":3},"state":0,"n":1,"m":3},"constraints":[{"kind":"count","cells":[1,5,9,13,17],"state":0,"op":"eq","n":3},{"kind":"count","cells":[1,5],"state":0,"op":"eq","n":1}]},{"says":{"kind":"only_one","family":{"kind":"rows"},"state":0,"n":0},"constraints":[{"kind":"among","of":[{"kind":"count","cells":[0,1,2,3],"state":0,"op":"eq","n":0},{"kind":"count","cells":[4,5,6,7],"state":0,"op":"eq","n":0},{"kind":"count","cells":[8,9,10,11],"state":0,"op":"eq","n":0},{"kind":"count","cells":[12,13,14,15],"state":0,"op":"eq","n":0},{"kind":"count","cells":[16,17,18,19],"state":0,"op":"eq","n":0}],"op":"eq","n":1}]},{"says":{"kind":"each","family":{"kind":"columns"},"state":1,"amount":{"kind":"at_least","n":2}},"constraints":[{"kind":"count","cells":[0,4,8,12,16],"state":1,"op":"ge","n":2},{"kind":"count","cells":[1,5,9,13,17],"state":1,"op":"ge","n":2},{"kind":"count","cells":[2,6,10,14,18],"state":1,"op":"ge","n":2},{"kind":"count","cells":[3,7,11,15,19],"state":1,"op":"ge","n":2}]},null]},"theme":"party","label_seed":3690595578}', 1802278800718);
INSERT INTO released.boards VALUES ('weekly/2027-02-11', 1, '{"board":{"layout":{"grid":{"width":4,"height":5},"tags":[4,3,4,7,1,4,3,6,1,6,3,7,7,7,6,3,1,1,6,4]},"level":4,"effort":7,"solution":[1,3,4,5,9,11,12,13,14,15,17,19],"initial":[13,19],"opening":[],"clues":[{"says":{"kind":"compare","a":{"kind":"interior"},"a_state":1,"relation":"more","b":{"kind":"interior"},"b_state":0},"constraints":[{"kind":"compare","a":[5,6,9,10,13,14],"a_state":1,"op":"gt","b":[5,6,9,10,13,14],"b_state":0}]},null,{"says":{"kind":"count","set":{"kind":"between","a":2,"b":18},"state":1,"amount":{"kind":"odd"}},"constraints":[{"kind":"count","cells":[6,10,14],"state":1,"op":"odd"}]},{"says":{"kind":"count","set":{"kind":"adjacent","cell":7},"state":0,"amount":{"kind":"exactly","n":1}},"constraints":[{"kind":"count","cells":[3,6,11],"state":0,"op":"eq","n":1}]},null,{"says":{"kind":"different","a":10,"b":12},"constraints":[{"kind":"count","cells":[10,12],"state":1,"op":"odd"}]},{"says":{"kind":"overlap","a":{"kind":"tag","tag":4},"b":{"kind":"edge"},"state":0,"amount":{"kind":"at_least","n":2}},"constraints":[{"kind":"count","cells":[0,2,19],"state":0,"op":"ge","n":2}]},null,{"says":{"kind":"alike","a":16,"b":18},"constraints":[{"kind":"count","cells":[16,18],"state":1,"op":"even"}]},{"says":{"kind":"compare","a":{"kind":"row","row":1},"a_state":0,"relation":"more","b":{"kind":"row","row":3},"b_state":0},"constraints":[{"kind":"compare","a":[4,5,6,7],"a_state":0,"op":"gt","b":[12,13,14,15],"b_state":0}]},{"says":{"kind":"compare","a":{"kind":"column","column":1},"a_state":1,"relation":"more","b":{"kind":"column","column":0},"b_state":1},"constraints":[{"kind":"compare","a":[1,5,9,13,17],"a_state":1,"op":"gt","b":[0,4,8,12,16],"b_state":1}]},{"says":{"kind":"exactly_one","a":4,"b":7,"state":1},"constraints":[{"kind":"count","cells":[4,7],"state":1,"op":"eq","n":1}]},{"says":{"kind":"only_one","family":{"kind":"neighbourhoods","of":{"kind":"row","row":1}},"state":0,"n":5},"constraints":[{"kind":"among","of":[{"kind":"count","cells":[0,1,5,8,9],"state":0,"op":"eq","n":5},{"kind":"count","cells":[0,1,2,4,6,8,9,10],"state":0,"op":"eq","n":5},{"kind":"count","cells":[1,2,3,5,7,9,10,11],"state":0,"op":"eq","n":5},{"kind":"count","cells":[2,3,6,10,11],"state":0,"op":"eq","n":5}],"op":"eq","n":1}]},{"says":{"kind":"count","set":{"kind":"column","column":3},"state":1,"amount":{"kind":"exactly","n":4}},"constraints":[{"kind":"count","cells":[3,7,11,15,19],"state":1,"op":"eq","n":4}]},{"says":{"kind":"count","set":{"kind":"column","column":0},"state":0,"amount":{"kind":"odd"}},"constraints":[{"kind":"count","cells":[0,4,8,12,16],"state":0,"op":"odd"}]},{"says":{"kind":"implies","a":7,"a_state":1,"b":4,"b_state":1},"constraints":[{"kind":"compare","a":[7],"a_state":1,"op":"le","b":[4],"b_state":1}]},null,null,{"says":{"kind":"each","family":{"kind":"tags"},"state":0,"amount":{"kind":"at_most","n":2}},"constraints":[{"kind":"count","cells":[4,8,16,17],"state":0,"op":"le","n":2},{"kind":"count","cells":[1,6,10,15],"state":0,"op":"le","n":2},{"kind":"count","cells":[0,2,5,19],"state":0,"op":"le","n":2},{"kind":"count","cells":[7,9,14,18],"state":0,"op":"le","n":2},{"kind":"count","cells":[3,11,12,13],"state":0,"op":"le","n":2}]},{"says":{"kind":"different","a":3,"b":7},"constraints":[{"kind":"count","cells":[3,7],"state":1,"op":"odd"}]}]},"theme":"farm","label_seed":2961573130}', 1802278800729);
INSERT INTO released.boards VALUES ('01a3a0300eb290e84e59ffc7', 1, '{"board":{"layout":{"grid":{"width":3,"height":3},"tags":[1,4,4,0,1,0,1,4,0]},"level":2,"effort":1,"solution":[1,2,5,6,7],"initial":[7],"opening":[],"clues":[{"says":{"kind":"one_of","cell":4,"set":{"kind":"neighbours","cell":0},"state":0,"n":2},"constraints":[{"kind":"count","cells":[4],"state":0,"op":"eq","n":1},{"kind":"count","cells":[1,3,4],"state":0,"op":"eq","n":2}]},{"says":{"kind":"different","a":2,"b":4},"constraints":[{"kind":"count","cells":[2,4],"state":1,"op":"odd"}]},{"says":{"kind":"count","set":{"kind":"neighbours","cell":2},"state":1,"amount":{"kind":"exactly","n":2}},"constraints":[{"kind":"count","cells":[1,4,5],"state":1,"op":"eq","n":2}]},{"says":{"kind":"compare","a":{"kind":"neighbours","cell":4},"a_state":1,"relation":"more","b":{"kind":"neighbours","cell":4},"b_state":0},"constraints":[{"kind":"compare","a":[0,1,2,3,5,6,7,8],"a_state":1,"op":"gt","b":[0,1,2,3,5,6,7,8],"b_state":0}]},null,{"says":{"kind":"different","a":0,"b":5},"constraints":[{"kind":"count","cells":[0,5],"state":1,"op":"odd"}]},null,{"says":{"kind":"one_of","cell":1,"set":{"kind":"neighbours","cell":5},"state":1,"n":3},"constraints":[{"kind":"count","cells":[1],"state":1,"op":"eq","n":1},{"kind":"count","cells":[1,2,4,7,8],"state":1,"op":"eq","n":3}]},{"says":{"kind":"count","set":{"kind":"square","cell":4},"state":0,"amount":{"kind":"all"}},"constraints":[{"kind":"count","cells":[4],"state":0,"op":"eq","n":1}]}]},"theme":"apothecary","label_seed":3585812896}', 1802278800949);
INSERT INTO released.boards VALUES ('01a3a0300e2a09fcca9add5b', 1, '{"target":"BI","hints":[{"type":"colors","colors":["red","green","white"]},{"type":"colorCount","count":3},{"type":"mirrorLeftRight"},{"type":"disc"},{"type":"saltire"},{"type":"shade","shade":"light-green"},{"type":"starCount","count":3},{"type":"starColor","color":"red"}]}', 1802278800979);
INSERT INTO released.boards VALUES ('01a3a0300e18cd54d1f3180f', 1, '{"target":"BZ","hints":[{"type":"colors","colors":["red","blue","white"]},{"type":"colorCount","count":3},{"type":"dominant","color":"blue"},{"type":"unequalBands"},{"type":"disc"},{"type":"plants"},{"type":"bandOrder","vertical":false,"colors":["red","blue","red"]},{"type":"emblem"}]}', 1802278801009);
INSERT INTO released.boards VALUES ('01a3a0300edf1395e07fe48f', 1, '{"board":{"layout":{"grid":{"width":3,"height":4},"tags":[0,6,6,0,0,2,2,2,6,0,2,6]},"level":1,"effort":1,"solution":[2,3,5,6,7,10,11],"initial":[11],"opening":[],"clues":[{"says":{"kind":"alike","a":8,"b":9},"constraints":[{"kind":"count","cells":[8,9],"state":1,"op":"even"}]},{"says":{"kind":"count","set":{"kind":"neighbours","cell":9},"state":1,"amount":{"kind":"all"}},"constraints":[{"kind":"count","cells":[6,7,10],"state":1,"op":"eq","n":3}]},{"says":{"kind":"count","set":{"kind":"row","row":3},"state":1,"amount":{"kind":"exactly","n":2}},"constraints":[{"kind":"count","cells":[9,10,11],"state":1,"op":"eq","n":2}]},{"says":{"kind":"most","set":{"kind":"column","column":2},"state":1},"constraints":[{"kind":"compare","a":[2,5,8,11],"a_state":1,"op":"gt","b":[0,3,6,9],"b_state":1},{"kind":"compare","a":[2,5,8,11],"a_state":1,"op":"gt","b":[1,4,7,10],"b_state":1}]},null,{"says":{"kind":"compare","a":{"kind":"tag","tag":6},"a_state":0,"relation":"more","b":{"kind":"tag","tag":2},"b_state":0},"constraints":[{"kind":"compare","a":[1,2,8,11],"a_state":0,"op":"gt","b":[5,6,7,10],"b_state":0}]},{"says":{"kind":"connected","set":{"kind":"column","column":0},"state":1,"both":true},"constraints":[{"kind":"count","cells":[0,3,6,9],"state":1,"op":"eq","n":2},{"kind":"connected","cells":[0,3,6,9],"state":1}]},null,{"says":{"kind":"one_of","cell":0,"set":{"kind":"corners"},"state":0,"n":2},"constraints":[{"kind":"count","cells":[0],"state":0,"op":"eq","n":1},{"kind":"count","cells":[0,2,9,11],"state":0,"op":"eq","n":2}]},null,{"says":{"kind":"compare","a":{"kind":"neighbours","cell":3},"a_state":1,"relation":"as_many","b":{"kind":"neighbours","cell":5},"b_state":1},"constraints":[{"kind":"compare","a":[0,1,4,6,7],"a_state":1,"op":"eq","b":[1,2,4,7,8],"b_state":1}]},{"says":{"kind":"count","set":{"kind":"square","cell":8},"state":0,"amount":{"kind":"all"}},"constraints":[{"kind":"count","cells":[8],"state":0,"op":"eq","n":1}]}]},"theme":"party","label_seed":1507807414}', 1802278801053);
INSERT INTO released.boards VALUES ('01a3a0300e7116d085bef9b1', 1, '{"board":{"layout":{"grid":{"width":3,"height":4},"tags":[2,6,3,2,6,3,3,6,2,6,2,3]},"level":1,"effort":1,"solution":[0,4,5,6,8,9,10,11],"initial":[0],"opening":[],"clues":[{"says":{"kind":"count","set":{"kind":"square","cell":2},"state":0,"amount":{"kind":"all"}},"constraints":[{"kind":"count","cells":[2],"state":0,"op":"eq","n":1}]},{"says":{"kind":"alike","a":1,"b":7},"constraints":[{"kind":"count","cells":[1,7],"state":1,"op":"even"}]},{"says":{"kind":"one_of","cell":6,"set":{"kind":"row","row":2},"state":1,"n":2},"constraints":[{"kind":"count","cells":[6],"state":1,"op":"eq","n":1},{"kind":"count","cells":[6,7,8],"state":1,"op":"eq","n":2}]},{"says":{"kind":"most","set":{"kind":"row","row":0},"state":0},"constraints":[{"kind":"compare","a":[0,1,2],"a_state":0,"op":"gt","b":[3,4,5],"b_state":0},{"kind":"compare","a":[0,1,2],"a_state":0,"op":"gt","b":[6,7,8],"b_state":0},{"kind":"compare","a":[0,1,2],"a_state":0,"op":"gt","b":[9,10,11],"b_state":0}]},{"says":{"kind":"one_of","cell":1,"set":{"kind":"column","column":1},"state":0,"n":2},"constraints":[{"kind":"count","cells":[1],"state":0,"op":"eq","n":1},{"kind":"count","cells":[1,4,7,10],"state":0,"op":"eq","n":2}]},{"says":{"kind":"compare","a":{"kind":"tag","tag":3},"a_state":1,"relation":"more","b":{"kind":"tag","tag":6},"b_state":1},"constraints":[{"kind":"compare","a":[2,5,6,11],"a_state":1,"op":"gt","b":[1,4,7,9],"b_state":1}]},{"says":{"kind":"connected","set":{"kind":"row","row":0},"state":0,"both":true},"constraints":[{"kind":"count","cells":[0,1,2],"state":0,"op":"eq","n":2},{"kind":"connected","cells":[0,1,2],"state":0}]},null,{"says":{"kind":"compare","a":{"kind":"neighbours","cell":3},"a_state":1,"relation":"more","b":{"kind":"neighbours","cell":3},"b_state":0},"constraints":[{"kind":"compare","a":[0,1,4,6,7],"a_state":1,"op":"gt","b":[0,1,4,6,7],"b_state":0}]},null,{"says":{"kind":"count","set":{"kind":"between","a":0,"b":9},"state":0,"amount":{"kind":"exactly","n":1}},"constraints":[{"kind":"count","cells":[3,6],"state":0,"op":"eq","n":1}]},{"says":{"kind":"count","set":{"kind":"square","cell":9},"state":1,"amount":{"kind":"all"}},"constraints":[{"kind":"count","cells":[9],"state":1,"op":"eq","n":1}]}]},"theme":"farm","label_seed":1341885036}', 1802278804094);
INSERT INTO released.boards VALUES ('01a3a0301affb6cf5e1702e0', 1, '{"board":{"layout":{"grid":{"width":3,"height":4},"tags":[1,1,5,6,5,1,1,5,6,6,5,6]},"level":1,"effort":1,"solution":[0,4,5,6,9,10,11],"initial":[5,9],"opening":[],"clues":[null,{"says":{"kind":"alike","a":10,"b":11},"constraints":[{"kind":"count","cells":[10,11],"state":1,"op":"even"}]},{"says":{"kind":"compare","a":{"kind":"neighbours","cell":9},"a_state":0,"relation":"as_many","b":{"kind":"neighbours","cell":2},"b_state":0},"constraints":[{"kind":"compare","a":[6,7,10],"a_state":0,"op":"eq","b":[1,4,5],"b_state":0}]},{"says":{"kind":"different","a":8,"b":11},"constraints":[{"kind":"count","cells":[8,11],"state":1,"op":"odd"}]},null,{"says":{"kind":"compare","a":{"kind":"tag","tag":1},"a_state":1,"relation":"more","b":{"kind":"tag","tag":1},"b_state":0},"constraints":[{"kind":"compare","a":[0,1,5,6],"a_state":1,"op":"gt","b":[0,1,5,6],"b_state":0}]},{"says":{"kind":"one_of","cell":7,"set":{"kind":"neighbours","cell":4},"state":0,"n":5},"constraints":[{"kind":"count","cells":[7],"state":0,"op":"eq","n":1},{"kind":"count","cells":[0,1,2,3,5,6,7,8],"state":0,"op":"eq","n":5}]},{"says":{"kind":"different","a":0,"b":7},"constraints":[{"kind":"count","cells":[0,7],"state":1,"op":"odd"}]},null,{"says":{"kind":"count","set":{"kind":"side","cell":2,"direction":"left"},"state":0,"amount":{"kind":"exactly","n":1}},"constraints":[{"kind":"count","cells":[0,1],"state":0,"op":"eq","n":1}]},null,null]},"theme":"party","label_seed":1344239135}', 1802278804143);
INSERT INTO released.boards VALUES ('01a3a0301a5a9765ef218b8a', 1, '{"target":"BF","hints":[{"type":"colorCount","count":3},{"type":"colors","colors":["red","yellow","green"]},{"type":"mirrorLeftRight"},{"type":"bicolorHorizontal"},{"type":"equalBands"},{"type":"starCount","count":1},{"type":"starColor","color":"yellow"},{"type":"bandOrder","vertical":false,"colors":["red","green"]}]}', 1802278804186);
INSERT INTO released.boards VALUES ('01a3a0301beb82aa3079a9f3', 1, '{"target":"XK","hints":[{"type":"colorCount","count":3},{"type":"colors","colors":["yellow","blue","white"]},{"type":"hoistColor","color":"blue"},{"type":"dominant","color":"blue"},{"type":"absent","feature":"emblem"},{"type":"starCount","count":6},{"type":"map"},{"type":"starColor","color":"white"}]}', 1802278807238);
INSERT INTO released.boards VALUES ('01a3a030267aa03e46fa3be7', 1, '{"board":{"layout":{"grid":{"width":3,"height":3},"tags":[6,5,2,2,5,5,2,6,6]},"level":1,"effort":1,"solution":[0,1,2,5,6,7,8],"initial":[8],"opening":[],"clues":[{"says":{"kind":"compare","a":{"kind":"neighbours","cell":7},"a_state":1,"relation":"more","b":{"kind":"neighbours","cell":7},"b_state":0},"constraints":[{"kind":"compare","a":[3,4,5,6,8],"a_state":1,"op":"gt","b":[3,4,5,6,8],"b_state":0}]},{"says":{"kind":"one_of","cell":7,"set":{"kind":"neighbours","cell":5},"state":1,"n":4},"constraints":[{"kind":"count","cells":[7],"state":1,"op":"eq","n":1},{"kind":"count","cells":[1,2,4,7,8],"state":1,"op":"eq","n":4}]},{"says":{"kind":"alike","a":0,"b":7},"constraints":[{"kind":"count","cells":[0,7],"state":1,"op":"even"}]},{"says":{"kind":"compare","a":{"kind":"neighbours","cell":0},"a_state":0,"relation":"more","b":{"kind":"neighbours","cell":2},"b_state":0},"constraints":[{"kind":"compare","a":[1,3,4],"a_state":0,"op":"gt","b":[1,4,5],"b_state":0}]},null,{"says":{"kind":"count","set":{"kind":"column","column":1},"state":0,"amount":{"kind":"exactly","n":1}},"constraints":[{"kind":"count","cells":[1,4,7],"state":0,"op":"eq","n":1}]},null,{"says":{"kind":"count","set":{"kind":"neighbours","cell":8},"state":1,"amount":{"kind":"exactly","n":2}},"constraints":[{"kind":"count","cells":[4,5,7],"state":1,"op":"eq","n":2}]},{"says":{"kind":"one_of","cell":3,"set":{"kind":"neighbours","cell":0},"state":0,"n":2},"constraints":[{"kind":"count","cells":[3],"state":0,"op":"eq","n":1},{"kind":"count","cells":[1,3,4],"state":0,"op":"eq","n":2}]}]},"theme":"apothecary","label_seed":3427184168}', 1802278807261);
INSERT INTO released.bulletins VALUES (4985760255930943331, '{"id":4985760255930943331,"sessions":["d176cb1ab332a26caca1f5232d103f483395db934b45b7e985e04d6261570435"],"rooms":[]}', 1802278800749);
INSERT INTO released.chat VALUES ('3XMRRF', 2, 1, 'olá 👋', 1802278801044, NULL);
INSERT INTO released.chat VALUES ('YF49CV', 2, 1, 'olá 👋', 1802278801088, NULL);
INSERT INTO released.chat VALUES ('KVJ9JJ', 2, 1, 'olá 👋', 1802278804132, NULL);
INSERT INTO released.chat VALUES ('WJYJ37', 2, 1, 'olá 👋', 1802278804178, NULL);
INSERT INTO released.chat VALUES ('TDXYTH', 2, 1, 'olá 👋', 1802278804228, NULL);
INSERT INTO released.chat VALUES ('VJ494X', 6, 1, 'olá', 1802278807420, NULL);
INSERT INTO released.draws VALUES ('4e30d4b6639dd5f8', '["BZ","BI"]');
INSERT INTO released.draws VALUES ('WJYJ37', '["BF"]');
INSERT INTO released.draws VALUES ('TDXYTH', '["XK"]');
INSERT INTO released.ended_sessions VALUES ('d176cb1ab332a26caca1f5232d103f483395db934b45b7e985e04d6261570435', '"replaced"', 1802278800749);
INSERT INTO released.entries VALUES ('53c28367ec50669e80af1a3a', 6689855056251642315, '3a03026ff2e9ad97', NULL, 0, 1802278807283);
INSERT INTO released.events VALUES ('3a0300dfd42ff829', 1, 1, '{"type":"revealed","seat":0,"cell":3,"ends_hint":false}', 0, 'c1', 1802278800790);
INSERT INTO released.events VALUES ('3a0300dfd42ff829', 2, 1, '{"type":"revealed","seat":0,"cell":15,"ends_hint":false}', 0, 'c2', 1802278800804);
INSERT INTO released.events VALUES ('3a0300dfd42ff829', 3, 1, '{"type":"revealed","seat":0,"cell":0,"ends_hint":false}', 0, 'c3', 1802278800812);
INSERT INTO released.events VALUES ('3a0300dfd42ff829', 4, 1, '{"type":"revealed","seat":0,"cell":1,"ends_hint":false}', 0, 'c4', 1802278800820);
INSERT INTO released.events VALUES ('3a0300dfd42ff829', 5, 1, '{"type":"revealed","seat":0,"cell":2,"ends_hint":false}', 0, 'c5', 1802278800828);
INSERT INTO released.events VALUES ('3a0300dfd42ff829', 6, 1, '{"type":"revealed","seat":0,"cell":7,"ends_hint":false}', 0, 'c6', 1802278800836);
INSERT INTO released.events VALUES ('3a0300dfd42ff829', 7, 1, '{"type":"revealed","seat":0,"cell":19,"ends_hint":false}', 0, 'c7', 1802278800844);
INSERT INTO released.events VALUES ('3a0300dfd42ff829', 8, 1, '{"type":"revealed","seat":0,"cell":14,"ends_hint":false}', 0, 'c8', 1802278800852);
INSERT INTO released.events VALUES ('3a0300dfd42ff829', 9, 1, '{"type":"revealed","seat":0,"cell":18,"ends_hint":false}', 0, 'c9', 1802278800860);
INSERT INTO released.events VALUES ('3a0300dfd42ff829', 10, 1, '{"type":"revealed","seat":0,"cell":6,"ends_hint":false}', 0, 'c10', 1802278800868);
INSERT INTO released.events VALUES ('3a0300dfd42ff829', 11, 1, '{"type":"revealed","seat":0,"cell":10,"ends_hint":false}', 0, 'c11', 1802278800876);
INSERT INTO released.events VALUES ('3a0300dfd42ff829', 12, 1, '{"type":"revealed","seat":0,"cell":12,"ends_hint":false}', 0, 'c12', 1802278800882);
INSERT INTO released.events VALUES ('3a0300dfd42ff829', 13, 1, '{"type":"revealed","seat":0,"cell":9,"ends_hint":false}', 0, 'c13', 1802278800888);
INSERT INTO released.events VALUES ('3a0300dfd42ff829', 14, 1, '{"type":"revealed","seat":0,"cell":4,"ends_hint":false}', 0, 'c14', 1802278800896);
INSERT INTO released.events VALUES ('3a0300dfd42ff829', 15, 1, '{"type":"revealed","seat":0,"cell":11,"ends_hint":false}', 0, 'c15', 1802278800904);
INSERT INTO released.events VALUES ('3a0300dfd42ff829', 16, 1, '{"type":"revealed","seat":0,"cell":13,"ends_hint":false}', 0, 'c16', 1802278800912);
INSERT INTO released.events VALUES ('3a0300dfd42ff829', 17, 1, '{"type":"revealed","seat":0,"cell":16,"ends_hint":false}', 0, 'c17', 1802278800920);
INSERT INTO released.events VALUES ('3a0300dfd42ff829', 18, 1, '{"type":"revealed","seat":0,"cell":8,"ends_hint":false}', 0, 'c18', 1802278800928);
INSERT INTO released.events VALUES ('3a0300dfd42ff829', 19, 1, '{"type":"revealed","seat":0,"cell":17,"ends_hint":false}', 0, 'c19', 1802278800936);
INSERT INTO released.events VALUES ('3a0300dfd42ff829', 20, 1, '{"type":"finished","solved":true,"elapsed_ms":151,"mistakes":0,"hints_used":0,"score":1399}', NULL, NULL, 1802278800936);
INSERT INTO released.events VALUES ('3a0300ea1bd25dce', 1, 1, '{"type":"revealed","seat":0,"cell":1,"ends_hint":false}', 0, 'c21', 1802278800958);
INSERT INTO released.events VALUES ('3a0300ea1bd25dce', 2, 1, '{"type":"mistake","seat":0,"cell":0,"locked_until":null}', 0, 'c22', 1802278800963);
INSERT INTO released.events VALUES ('3a0300ea1bd25dce', 3, 1, '{"type":"hinted","seat":0,"step":1,"hint":{"clues":[{"cell":1},{"cell":7}],"cell":8,"state":0,"opens":[8]}}', 0, 'c23', 1802278800968);
INSERT INTO released.events VALUES ('3a0300e6898cd583', 1, 1, '{"type":"guessed","seat":0,"country":"AE"}', 0, 'c25', 1802278800986);
INSERT INTO released.events VALUES ('3a0300e6898cd583', 2, 1, '{"type":"guessed","seat":0,"country":"BG"}', 0, 'c26', 1802278800993);
INSERT INTO released.events VALUES ('3a0300e6898cd583', 3, 1, '{"type":"guessed","seat":0,"country":"BI"}', 0, 'c27', 1802278801000);
INSERT INTO released.events VALUES ('3a0300e6898cd583', 4, 1, '{"type":"finished","solved":true,"elapsed_ms":21,"mistakes":2,"hints_used":3,"score":null}', NULL, NULL, 1802278801000);
INSERT INTO released.events VALUES ('3a0300ef7793d5e2', 1, 1, '{"type":"guessed","seat":0,"country":"AD"}', 0, 'c29', 1802278801017);
INSERT INTO released.events VALUES ('3XMRRF', 1, 1, '{"type":"role_changed","seat":1,"role":"player"}', 1, 'c31', 1802278801037);
INSERT INTO released.events VALUES ('3XMRRF', 2, 1, '{"type":"said","seat":1}', 1, 'c32', 1802278801044);
INSERT INTO released.events VALUES ('3XMRRF', 3, 1, '{"type":"round_started","plays":{"mode":"coop","play":"3a0300e96a85069d"},"game":"deduction","size":"3x4","level":1,"theme":"party","starts":1802278801053,"deadline":null,"answer":null}', 0, 'c33', 1802278801053);
INSERT INTO released.events VALUES ('3a0300e96a85069d', 1, 1, '{"type":"revealed","seat":0,"cell":8,"ends_hint":false}', 0, 'c34', 1802278801061);
INSERT INTO released.events VALUES ('YF49CV', 1, 1, '{"type":"role_changed","seat":1,"role":"player"}', 1, 'c36', 1802278801081);
INSERT INTO released.events VALUES ('YF49CV', 2, 1, '{"type":"said","seat":1}', 1, 'c37', 1802278801088);
INSERT INTO released.events VALUES ('YF49CV', 3, 1, '{"type":"round_started","plays":{"mode":"race","racers":[[0,"3a0300e365088cf0"],[1,"3a0300e833c2eaf6"]]},"game":"deduction","size":"3x4","level":1,"theme":"farm","starts":1802278804094,"deadline":null,"answer":null}', 0, 'c38', 1802278801095);
INSERT INTO released.events VALUES ('YF49CV', 4, 1, '{"type":"countdown_ended"}', NULL, NULL, 1802278804097);
INSERT INTO released.events VALUES ('3a0300e365088cf0', 1, 1, '{"type":"revealed","seat":0,"cell":2,"ends_hint":false}', 0, 'c39', 1802278804105);
INSERT INTO released.events VALUES ('KVJ9JJ', 1, 1, '{"type":"role_changed","seat":1,"role":"player"}', 1, 'c41', 1802278804125);
INSERT INTO released.events VALUES ('KVJ9JJ', 2, 1, '{"type":"said","seat":1}', 1, 'c42', 1802278804132);
INSERT INTO released.events VALUES ('KVJ9JJ', 3, 1, '{"type":"round_started","plays":{"mode":"split","play":"3a0301af111689f6","holders":[0,1]},"game":"deduction","size":"3x4","level":1,"theme":"party","starts":1802278804143,"deadline":null,"answer":null}', 0, 'c43', 1802278804143);
INSERT INTO released.events VALUES ('3a0301af111689f6', 1, 1, '{"type":"revealed","seat":0,"cell":6,"ends_hint":false}', 0, 'c44', 1802278804153);
INSERT INTO released.events VALUES ('WJYJ37', 1, 1, '{"type":"role_changed","seat":1,"role":"player"}', 1, 'c46', 1802278804173);
INSERT INTO released.events VALUES ('WJYJ37', 2, 1, '{"type":"said","seat":1}', 1, 'c47', 1802278804178);
INSERT INTO released.events VALUES ('WJYJ37', 3, 1, '{"type":"round_started","plays":{"mode":"coop","play":"3a0301a6ea6b5fe2"},"game":"mystery","size":"3x4","level":1,"starts":1802278804186,"deadline":null,"answer":"BF"}', 0, 'c48', 1802278804186);
INSERT INTO released.events VALUES ('3a0301a6ea6b5fe2', 1, 1, '{"type":"guessed","seat":0,"country":"AE"}', 0, 'c49', 1802278804198);
INSERT INTO released.events VALUES ('TDXYTH', 1, 1, '{"type":"role_changed","seat":1,"role":"player"}', 1, 'c51', 1802278804220);
INSERT INTO released.events VALUES ('TDXYTH', 2, 1, '{"type":"said","seat":1}', 1, 'c52', 1802278804228);
INSERT INTO released.events VALUES ('TDXYTH', 3, 1, '{"type":"round_started","plays":{"mode":"race","racers":[[0,"3a0301b9de2a2161"],[1,"3a0301be945a8257"]]},"game":"mystery","size":"3x4","level":1,"starts":1802278807238,"deadline":null,"answer":"XK"}', 0, 'c53', 1802278804238);
INSERT INTO released.events VALUES ('TDXYTH', 4, 1, '{"type":"countdown_ended"}', NULL, NULL, 1802278807241);
INSERT INTO released.events VALUES ('3a0301b9de2a2161', 1, 1, '{"type":"guessed","seat":0,"country":"AE"}', 0, 'c54', 1802278807250);
INSERT INTO released.events VALUES ('3a03026ff2e9ad97', 1, 1, '{"type":"revealed","seat":0,"cell":3,"ends_hint":false}', 0, 'c56', 1802278807295);
INSERT INTO released.events VALUES ('3a03026ff2e9ad97', 2, 1, '{"type":"revealed","seat":0,"cell":5,"ends_hint":false}', 0, 'c57', 1802278807300);
INSERT INTO released.events VALUES ('3a03026ff2e9ad97', 3, 1, '{"type":"revealed","seat":0,"cell":7,"ends_hint":false}', 0, 'c58', 1802278807308);
INSERT INTO released.events VALUES ('3a03026ff2e9ad97', 4, 1, '{"type":"revealed","seat":0,"cell":1,"ends_hint":false}', 0, 'c59', 1802278807316);
INSERT INTO released.events VALUES ('3a03026ff2e9ad97', 5, 1, '{"type":"revealed","seat":0,"cell":2,"ends_hint":false}', 0, 'c60', 1802278807324);
INSERT INTO released.events VALUES ('3a03026ff2e9ad97', 6, 1, '{"type":"revealed","seat":0,"cell":0,"ends_hint":false}', 0, 'c61', 1802278807331);
INSERT INTO released.events VALUES ('3a03026ff2e9ad97', 7, 1, '{"type":"revealed","seat":0,"cell":4,"ends_hint":false}', 0, 'c62', 1802278807336);
INSERT INTO released.events VALUES ('3a03026ff2e9ad97', 8, 1, '{"type":"revealed","seat":0,"cell":6,"ends_hint":false}', 0, 'c63', 1802278807342);
INSERT INTO released.events VALUES ('3a03026ff2e9ad97', 9, 1, '{"type":"finished","solved":true,"elapsed_ms":59,"mistakes":0,"hints_used":0,"score":998}', NULL, NULL, 1802278807342);
INSERT INTO released.events VALUES ('VJ494X', 1, 1, '{"type":"opened"}', NULL, NULL, 1802278807355);
INSERT INTO released.events VALUES ('VJ494X', 2, 1, '{"type":"role_changed","seat":1,"role":"player"}', 1, 'c65', 1802278807387);
INSERT INTO released.events VALUES ('VJ494X', 3, 1, '{"type":"role_changed","seat":2,"role":"player"}', 2, 'c66', 1802278807397);
INSERT INTO released.events VALUES ('VJ494X', 4, 1, '{"type":"role_changed","seat":3,"role":"player"}', 3, 'c67', 1802278807404);
INSERT INTO released.events VALUES ('VJ494X', 5, 1, '{"type":"configured","locked":false,"approval":false,"chat_off":false,"pinned":true,"choose_teams":false,"race_hints":true,"top_five":true,"reactions_off":false}', 0, 'c68', 1802278807412);
INSERT INTO released.events VALUES ('VJ494X', 6, 1, '{"type":"said","seat":1}', 1, 'c69', 1802278807420);
INSERT INTO released.events VALUES ('VJ494X', 7, 1, '{"type":"round_started","plays":{"mode":"teams","each":"coop","teams":[{"play":"3a0302700f41244d","members":[3,1],"holders":[]},{"play":"3a03027bd5c9c214","members":[0,2],"holders":[]}]},"game":"deduction","size":"3x3","level":1,"theme":"apothecary","starts":1802278810447,"deadline":null,"answer":null,"source":{"kind":"shared"},"hint_cost_ms":10000}', 0, 'c70', 1802278807448);
INSERT INTO released.events VALUES ('VJ494X', 8, 1, '{"type":"countdown_ended"}', NULL, NULL, 1802278810449);
INSERT INTO released.events VALUES ('3a0302700f41244d', 1, 1, '{"type":"revealed","seat":1,"cell":3,"ends_hint":false}', 1, 'c71', 1802278810457);
INSERT INTO released.events VALUES ('3a0302700f41244d', 2, 1, '{"type":"revealed","seat":1,"cell":5,"ends_hint":false}', 1, 'c72', 1802278810465);
INSERT INTO released.events VALUES ('3a0302700f41244d', 3, 1, '{"type":"revealed","seat":1,"cell":7,"ends_hint":false}', 1, 'c73', 1802278810472);
INSERT INTO released.events VALUES ('3a0302700f41244d', 4, 1, '{"type":"revealed","seat":1,"cell":1,"ends_hint":false}', 1, 'c74', 1802278810481);
INSERT INTO released.events VALUES ('3a0302700f41244d', 5, 1, '{"type":"revealed","seat":1,"cell":2,"ends_hint":false}', 1, 'c75', 1802278810488);
INSERT INTO released.events VALUES ('3a0302700f41244d', 6, 1, '{"type":"revealed","seat":1,"cell":0,"ends_hint":false}', 1, 'c76', 1802278810496);
INSERT INTO released.events VALUES ('3a0302700f41244d', 7, 1, '{"type":"revealed","seat":1,"cell":4,"ends_hint":false}', 1, 'c77', 1802278810504);
INSERT INTO released.events VALUES ('3a0302700f41244d', 8, 1, '{"type":"revealed","seat":1,"cell":6,"ends_hint":false}', 1, 'c78', 1802278810513);
INSERT INTO released.events VALUES ('3a0302700f41244d', 9, 1, '{"type":"finished","solved":true,"elapsed_ms":66,"mistakes":0,"hints_used":0,"score":998}', NULL, NULL, 1802278810513);
INSERT INTO released.events VALUES ('VJ494X', 9, 1, '{"type":"team_solved","seats":[3,1],"team":1}', NULL, NULL, 1802278810519);
INSERT INTO released.events VALUES ('3a03027bd5c9c214', 1, 1, '{"type":"finished","solved":false,"elapsed_ms":80,"mistakes":0,"hints_used":0,"score":null}', NULL, NULL, 1802278810527);
INSERT INTO released.events VALUES ('VJ494X', 10, 1, '{"type":"round_ended","ending":"host","placings":[{"seat":1,"team":1,"place":1,"points":10,"revealed":8,"mistakes":0,"hints":0,"shared":0,"solved_ms":66,"penalty_ms":0},{"seat":3,"team":1,"place":1,"points":10,"revealed":0,"mistakes":0,"hints":0,"shared":0,"solved_ms":66,"penalty_ms":0},{"seat":0,"team":2,"place":2,"points":0,"revealed":0,"mistakes":0,"hints":0,"shared":0,"solved_ms":null,"penalty_ms":0},{"seat":2,"team":2,"place":2,"points":0,"revealed":0,"mistakes":0,"hints":0,"shared":0,"solved_ms":null,"penalty_ms":0}]}', 0, 'c79', 1802278810534);
INSERT INTO released.league_members VALUES ('3037b0b6876802133e6b2f09', 5634237013660915192, 1802278800776);
INSERT INTO released.leagues VALUES ('3037b0b6876802133e6b2f09', 'League', '8393ed67b0b6d2b6719f96b8');
INSERT INTO released.links VALUES ('53c28367ec50669e80af1a3a', '01a3a030267aa03e46fa3be7', 5803261364405805170, 1, 0, NULL, 1802278807261);
INSERT INTO released.mailed_codes VALUES ('ba681977d3a15ed7d7e6f1f92346f3748f2f6b65be61f387f9193f517e8be319', 1, '1549ac8ef0bde1bea4a4fdb1097c98483b1aad9664404f218f681e497da0bcce', '1dc2a3b4c417d14806fdc048f06976265165493ab502531b38495dba847e636e', '93f3b0a7261715d93a265951139312e226dc3ed6be8281d2a0833a80fb2a5ec2', 0, 0, 1, 1802279400685, 1802286000685);
INSERT INTO released.plays VALUES ('3a0300dfd42ff829', 'daily/2027-02-10', '"deduction"', 3, '{"kind":"daily","day":"2027-02-10"}', '{"race":false,"deadline":null,"hands":[]}', NULL, 5634237013660915192, 'c0', 1802278800785, 'daily/2027-02-10', 1802329200000, 0, NULL, 0, 0);
INSERT INTO released.plays VALUES ('3a0300ea1bd25dce', '01a3a0300eb290e84e59ffc7', '"deduction"', 2, '{"kind":"free"}', '{"race":false,"deadline":null,"hands":[]}', NULL, 5634237013660915192, 'c20', 1802278800949, NULL, NULL, 0, NULL, 0, 0);
INSERT INTO released.plays VALUES ('3a0300e6898cd583', '01a3a0300e2a09fcca9add5b', '"mystery"', NULL, '{"kind":"free"}', '{"race":false,"deadline":null,"hands":[]}', NULL, 5634237013660915192, 'c24', 1802278800979, NULL, NULL, 0, NULL, 0, 0);
INSERT INTO released.plays VALUES ('3a0300ef7793d5e2', '01a3a0300e18cd54d1f3180f', '"mystery"', NULL, '{"kind":"free"}', '{"race":false,"deadline":null,"hands":[]}', NULL, 5634237013660915192, 'c28', 1802278801009, NULL, NULL, 0, NULL, 0, 0);
INSERT INTO released.plays VALUES ('3a0300e96a85069d', '01a3a0300edf1395e07fe48f', '"deduction"', 1, '{"kind":"room","code":"3XMRRF"}', '{"race":false,"deadline":null,"hands":[]}', '3XMRRF', NULL, NULL, 1802278801053, NULL, NULL, 0, NULL, 0, 0);
INSERT INTO released.plays VALUES ('3a0300e365088cf0', '01a3a0300e7116d085bef9b1', '"deduction"', 1, '{"kind":"room","code":"YF49CV"}', '{"race":true,"deadline":null,"hands":[]}', 'YF49CV', NULL, NULL, 1802278804094, NULL, NULL, 0, NULL, 0, 0);
INSERT INTO released.plays VALUES ('3a0300e833c2eaf6', '01a3a0300e7116d085bef9b1', '"deduction"', 1, '{"kind":"room","code":"YF49CV"}', '{"race":true,"deadline":null,"hands":[]}', 'YF49CV', NULL, NULL, 1802278804094, NULL, NULL, 0, NULL, 0, 0);
INSERT INTO released.plays VALUES ('3a0301af111689f6', '01a3a0301affb6cf5e1702e0', '"deduction"', 1, '{"kind":"room","code":"KVJ9JJ"}', '{"race":false,"deadline":null,"hands":[{"cells":[1,7,9],"holder":0},{"cells":[2,3,5,6],"holder":1}]}', 'KVJ9JJ', NULL, NULL, 1802278804143, NULL, NULL, 0, NULL, 0, 0);
INSERT INTO released.plays VALUES ('3a0301a6ea6b5fe2', '01a3a0301a5a9765ef218b8a', '"mystery"', NULL, '{"kind":"room","code":"WJYJ37"}', '{"race":false,"deadline":null,"hands":[]}', 'WJYJ37', NULL, NULL, 1802278804186, NULL, NULL, 0, NULL, 0, 0);
INSERT INTO released.plays VALUES ('3a0301b9de2a2161', '01a3a0301beb82aa3079a9f3', '"mystery"', NULL, '{"kind":"room","code":"TDXYTH"}', '{"race":true,"deadline":null,"hands":[]}', 'TDXYTH', NULL, NULL, 1802278807238, NULL, NULL, 0, NULL, 0, 0);
INSERT INTO released.plays VALUES ('3a0301be945a8257', '01a3a0301beb82aa3079a9f3', '"mystery"', NULL, '{"kind":"room","code":"TDXYTH"}', '{"race":true,"deadline":null,"hands":[]}', 'TDXYTH', NULL, NULL, 1802278807238, NULL, NULL, 0, NULL, 0, 0);
INSERT INTO released.plays VALUES ('3a03026ff2e9ad97', '01a3a030267aa03e46fa3be7', '"deduction"', 1, '{"kind":"shared","board":"53c28367ec50669e80af1a3a"}', '{"race":false,"deadline":null,"hands":[]}', NULL, 6689855056251642315, 'c55', 1802278807283, NULL, NULL, 0, NULL, 0, 0);
INSERT INTO released.plays VALUES ('3a0302700f41244d', '01a3a030267aa03e46fa3be7', '"deduction"', 1, '{"kind":"room","code":"VJ494X"}', '{"race":true,"race_hints":true,"deadline":null,"hands":[]}', 'VJ494X', NULL, NULL, 1802278810447, NULL, NULL, 0, NULL, 0, 0);
INSERT INTO released.plays VALUES ('3a03027bd5c9c214', '01a3a030267aa03e46fa3be7', '"deduction"', 1, '{"kind":"room","code":"VJ494X"}', '{"race":true,"race_hints":true,"deadline":null,"hands":[]}', 'VJ494X', NULL, NULL, 1802278810447, NULL, NULL, 0, NULL, 0, 0);
INSERT INTO released.report_lines VALUES ('96d137193d4641bc6b26291f', 6, 6689855056251642315, 'Nimble Squirrel', 'olá', 1802278807420, 0, 1);
INSERT INTO released.reports VALUES ('96d137193d4641bc6b26291f', '"chat"', 6689855056251642315, 'Nimble Squirrel', 5803261364405805170, NULL, 'VJ494X', NULL, NULL, 1802278807436, 0);
INSERT INTO released.results VALUES ('3a0300dfd42ff829', 1, 151, 0, 0, 1399, 1802278800936);
INSERT INTO released.results VALUES ('3a0300e6898cd583', 1, 21, 2, 3, NULL, 1802278801000);
INSERT INTO released.results VALUES ('3a03026ff2e9ad97', 1, 59, 0, 0, 998, 1802278807342);
INSERT INTO released.results VALUES ('3a0302700f41244d', 1, 66, 0, 0, 998, 1802278810513);
INSERT INTO released.results VALUES ('3a03027bd5c9c214', 0, 80, 0, 0, NULL, 1802278810527);
INSERT INTO released.room_members VALUES ('3XMRRF', 0, 5634237013660915192, 'Host', 0);
INSERT INTO released.room_members VALUES ('3XMRRF', 1, 5803261364405805170, 'Zoë <b>', 0);
INSERT INTO released.room_members VALUES ('YF49CV', 0, 5634237013660915192, 'Host', 0);
INSERT INTO released.room_members VALUES ('YF49CV', 1, 5803261364405805170, 'Zoë <b>', 0);
INSERT INTO released.room_members VALUES ('KVJ9JJ', 0, 5634237013660915192, 'Host', 0);
INSERT INTO released.room_members VALUES ('KVJ9JJ', 1, 5803261364405805170, 'Zoë <b>', 0);
INSERT INTO released.room_members VALUES ('WJYJ37', 0, 5634237013660915192, 'Host', 0);
INSERT INTO released.room_members VALUES ('WJYJ37', 1, 5803261364405805170, 'Zoë <b>', 0);
INSERT INTO released.room_members VALUES ('TDXYTH', 0, 5634237013660915192, 'Host', 0);
INSERT INTO released.room_members VALUES ('TDXYTH', 1, 5803261364405805170, 'Zoë <b>', 0);
INSERT INTO released.room_members VALUES ('VJ494X', 0, 5803261364405805170, 'Zoë <b>', 0);
INSERT INTO released.room_members VALUES ('VJ494X', 1, 6689855056251642315, 'Nimble Squirrel', 0);
INSERT INTO released.room_members VALUES ('VJ494X', 2, 5903302135525143428, 'Kind Falcon', 0);
INSERT INTO released.room_members VALUES ('VJ494X', 3, 843721433402361633, 'Nimble Panda', 0);
INSERT INTO released.rooms VALUES ('KVJ9JJ', '{"game":"deduction","mode":"split","seats":8}', 1802278810542, 0, NULL, 0, 0, NULL);
INSERT INTO released.rooms VALUES ('3XMRRF', '{"game":"deduction","mode":"coop","seats":8}', 1802278810542, 0, NULL, 0, 0, NULL);
INSERT INTO released.rooms VALUES ('TDXYTH', '{"game":"mystery","mode":"race","seats":8}', 1802278810542, 0, NULL, 0, 0, NULL);
INSERT INTO released.rooms VALUES ('VJ494X', '{"game":"deduction","mode":"coop","seats":64,"preset":"class"}', 1802278810542, 0, NULL, 0, 0, 'en');
INSERT INTO released.rooms VALUES ('YF49CV', '{"game":"deduction","mode":"race","seats":8}', 1802278810543, 0, NULL, 0, 0, NULL);
INSERT INTO released.rooms VALUES ('WJYJ37', '{"game":"mystery","mode":"coop","seats":8}', 1802278810543, 0, NULL, 0, 0, NULL);
INSERT INTO released.sessions VALUES ('7874dd2bee3071d1a0c79c567882cfe2d6530ebd31dc99f4cc6ef474b927f18b', 5634237013660915192, 1836838800749, 1802278800757);
INSERT INTO released.sessions VALUES ('5e6a375e4abb342563f423cd28fd66f6d5282904d41a15eaf81c54b6f48a5dc1', 5803261364405805170, 1836838800767, NULL);
INSERT INTO released.sessions VALUES ('15266c234c2c9d754ce34044259f8a6cce8d58ccdb210c108e0b2f3ed51f4468', 6689855056251642315, 1836838807269, NULL);
INSERT INTO released.sessions VALUES ('07f4ffc47734a3c8b9b7a1cada7baec4dac4e2484f964f781542e8cbccaa3a1f', 5903302135525143428, 1836838807361, NULL);
INSERT INTO released.sessions VALUES ('85307c56003a07529f91d9d9cf3527993a5e172c3639f9072a476fb539a30e51', 843721433402361633, 1836838807373, NULL);
INSERT INTO released.settings VALUES ('secret', '8893332480336d60e9349af90d7ebdf10dc44631adaa03d8e9d53e7cab389a17');
INSERT INTO released.settings VALUES ('first_day', '2027-02-10');
INSERT INTO released.settings VALUES ('operator_token', '95e0be6b31d5828dedb768e6080739e4bd3dc5a0553a7babdd842dcdf8889c3c');
INSERT INTO released.settings VALUES ('clock', '{"latest":1802278809715,"trusted":1802278809715,"leap":null}');
INSERT INTO released.settings VALUES ('outages', '[{"from":1802278800607,"to":1802278800619}]');
INSERT INTO released.sightings VALUES (5803261364405805170, '01a3a030267aa03e46fa3be7', '3a0302700f41244d', 1802278807456, 0);
INSERT INTO released.sightings VALUES (6689855056251642315, '01a3a030267aa03e46fa3be7', '3a0302700f41244d', 1802278807342, 0);
INSERT INTO released.sightings VALUES (5903302135525143428, '01a3a030267aa03e46fa3be7', '3a0302700f41244d', 1802278807456, 0);
INSERT INTO released.sightings VALUES (843721433402361633, '01a3a030267aa03e46fa3be7', '3a0302700f41244d', 1802278807456, 0);
INSERT INTO released.standings VALUES ('daily/2027-02-10', 5634237013660915192, 0, -101399, 151);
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
