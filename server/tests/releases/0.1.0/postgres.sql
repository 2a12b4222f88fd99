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
    done_at bigint NOT NULL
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
    said_at bigint NOT NULL
);
CREATE TABLE released.codes (
    subject text NOT NULL,
    hash text NOT NULL,
    tries integer NOT NULL,
    account bigint,
    expires_at bigint NOT NULL
);
CREATE TABLE released.draws (
    drawer text NOT NULL,
    recent text NOT NULL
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
    epoch bigint DEFAULT 0 NOT NULL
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
    name text NOT NULL
);
CREATE TABLE released.rooms (
    code text NOT NULL,
    setup text NOT NULL,
    seen_at bigint NOT NULL,
    closed integer DEFAULT 0 NOT NULL,
    owner text,
    epoch bigint DEFAULT 0 NOT NULL
);
CREATE TABLE released.sessions (
    token_hash text NOT NULL,
    account bigint NOT NULL,
    expires_at bigint NOT NULL
);
CREATE TABLE released.settings (
    name text NOT NULL,
    value text NOT NULL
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
INSERT INTO released.__diesel_schema_migrations VALUES ('0001', '2026-12-25 20:14:03.4923');
INSERT INTO released.accounts VALUES (8867287488503503061, 'Zoë <b>', NULL, 0, 1802278800802);
INSERT INTO released.accounts VALUES (1127068718854277790, 'Host', 'host@example.org', 0, 1802278800636);
INSERT INTO released.boards VALUES ('daily/2027-02-10', 1, '{"board":{"layout":{"grid":{"width":4,"height":5},"tags":[3,1,3,3,5,6,5,1,5,7,7,1,6,7,3,1,6,6,7,5]},"level":3,"effort":6,"solution":[0,1,4,6,15,16,17,19],"initial":[12,15],"opening":[],"clues":[null,null,{"says":{"kind":"beside","set":{"kind":"edge"},"direction":"left","state":0,"amount":{"kind":"exactly","n":4}},"constraints":[{"kind":"count","cells":[0,1,2,6,10,14,16,17,18],"state":0,"op":"eq","n":4}]},{"says":{"kind":"only_one","family":{"kind":"rows"},"state":0,"n":3},"constraints":[{"kind":"among","of":[{"kind":"count","cells":[0,1,2,3],"state":0,"op":"eq","n":3},{"kind":"count","cells":[4,5,6,7],"state":0,"op":"eq","n":3},{"kind":"count","cells":[8,9,10,11],"state":0,"op":"eq","n":3},{"kind":"count","cells":[12,13,14,15],"state":0,"op":"eq","n":3},{"kind":"count","cells":[16,17,18,19],"state":0,"op":"eq","n":3}],"op":"eq","n":1}]},{"says":{"kind":"most","set":{"kind":"column","column":0},"state":1},"constraints":[{"kind":"compare","a":[0,4,8,12,16],"a_state":1,"op":"gt","b":[1,5,9,13,17],"b_state":1},{"kind":"compare","a":[0,4,8,12,16],"a_state":1,"op":"gt","b":[2,6,10,14,18],"b_state":1},{"kind":"compare","a":[0,4,8,12,16],"a_state":1,"op":"gt","b":[3,7,11,15,19],"b_state":1}]},{"says":{"kind":"only_one","family":{"kind":"tags"},"state":1,"n":1},"constraints":[{"kind":"among","of":[{"kind":"count","cells":[1,7,11,15],"state":1,"op":"eq","n":1},{"kind":"count","cells":[0,2,3,14],"state":1,"op":"eq","n":1},{"kind":"count","cells":[4,6,8,19],"state":1,"op":"eq","n":1},{"kind":"count","cells":[5,12,16,17],"state":1,"op":"eq","n":1},{"kind":"count","cells":[9,10,13,18],"state":1,"op":"eq","n":1}],"op":"eq","n":1}]},null,null,null,{"says":{"kind":"overlap","a":{"kind":"adjacent","cell":10},"b":{"kind":"column","column":2},"state":1,"amount":{"kind":"exactly","n":1}},"constraints":[{"kind":"count","cells":[6,14],"state":1,"op":"eq","n":1}]},{"says":{"kind":"compare","a":{"kind":"neighbours","cell":9},"a_state":0,"relation":"more","b":{"kind":"neighbours","cell":14},"b_state":0},"constraints":[{"kind":"compare","a":[4,5,6,8,10,12,13,14],"a_state":0,"op":"gt","b":[9,10,11,13,15,17,18,19],"b_state":0}]},{"says":{"kind":"only","set":{"kind":"column","column":2},"state":1,"n":1},"constraints":[{"kind":"count","cells":[2,6,10,14,18],"state":1,"op":"eq","n":1},{"kind":"among","of":[{"kind":"count","cells":[0,4,8,12,16],"state":1,"op":"eq","n":1},{"kind":"count","cells":[1,5,9,13,17],"state":1,"op":"eq","n":1},{"kind":"count","cells":[3,7,11,15,19],"state":1,"op":"eq","n":1}],"op":"eq","n":0}]},{"says":{"kind":"overlap","a":{"kind":"row","row":3},"b":{"kind":"neighbours","cell":11},"state":0,"amount":{"kind":"exactly","n":1}},"constraints":[{"kind":"count","cells":[14,15],"state":0,"op":"eq","n":1}]},{"says":{"kind":"beside","set":{"kind":"tag","tag":6},"direction":"right","state":0,"amount":{"kind":"exactly","n":2}},"constraints":[{"kind":"count","cells":[6,13,17,18],"state":0,"op":"eq","n":2}]},{"says":{"kind":"connected","set":{"kind":"side","cell":15,"direction":"left"},"state":0,"both":false},"constraints":[{"kind":"count","cells":[12,13,14],"state":0,"op":"ge","n":1},{"kind":"connected","cells":[12,13,14],"state":0}]},{"says":{"kind":"compare","a":{"kind":"neighbours","cell":15},"a_state":0,"relation":"more","b":{"kind":"neighbours","cell":18},"b_state":0},"constraints":[{"kind":"compare","a":[10,11,14,18,19],"a_state":0,"op":"gt","b":[13,14,15,17,19],"b_state":0}]},{"says":{"kind":"count","set":{"kind":"side","cell":8,"direction":"right"},"state":0,"amount":{"kind":"odd"}},"constraints":[{"kind":"count","cells":[9,10,11],"state":0,"op":"odd"}]},{"says":{"kind":"alike","a":10,"b":11},"constraints":[{"kind":"count","cells":[10,11],"state":1,"op":"even"}]},{"says":{"kind":"each","family":{"kind":"neighbourhoods","of":{"kind":"tag","tag":7}},"state":0,"amount":{"kind":"at_most","n":6}},"constraints":[{"kind":"count","cells":[4,5,6,8,10,12,13,14],"state":0,"op":"le","n":6},{"kind":"count","cells":[5,6,7,9,11,13,14,15],"state":0,"op":"le","n":6},{"kind":"count","cells":[8,9,10,12,14,16,17,18],"state":0,"op":"le","n":6},{"kind":"count","cells":[13,14,15,17,19],"state":0,"op":"le","n":6}]},{"says":{"kind":"beside","set":{"kind":"column","column":0},"direction":"down","state":1,"amount":{"kind":"exactly","n":2}},"constraints":[{"kind":"count","cells":[4,8,12,16],"state":1,"op":"eq","n":2}]}]},"theme":"gallery","label_seed":3396709364}', 1802278800652);
INSERT INTO released.boards VALUES ('weekly/2027-02-08', 1, '{"board":{"layout":{"grid":{"width":4,"height":5},"tags":[7,2,3,6,6,2,2,3,7,6,0,3,2,6,3,7,0,0,0,7]},"level":1,"effort":2,"solution":[0,2,3,5,7,9,13,18],"initial":[12],"opening":[],"clues":[null,{"says":{"kind":"only","set":{"kind":"tag","tag":3},"state":0,"n":2},"constraints":[{"kind":"count","cells":[2,7,11,14],"state":0,"op":"eq","n":2},{"kind":"among","of":[{"kind":"count","cells":[10,16,17,18],"state":0,"op":"eq","n":2},{"kind":"count","cells":[1,5,6,12],"state":0,"op":"eq","n":2},{"kind":"count","cells":[3,4,9,13],"state":0,"op":"eq","n":2},{"kind":"count","cells":[0,8,15,19],"state":0,"op":"eq","n":2}],"op":"eq","n":0}]},null,{"says":{"kind":"compare","a":{"kind":"neighbours","cell":11},"a_state":0,"relation":"more","b":{"kind":"neighbours","cell":8},"b_state":0},"constraints":[{"kind":"compare","a":[6,7,10,14,15],"a_state":0,"op":"gt","b":[4,5,9,12,13],"b_state":0}]},{"says":{"kind":"one_of","cell":16,"set":{"kind":"column","column":0},"state":0,"n":4},"constraints":[{"kind":"count","cells":[16],"state":0,"op":"eq","n":1},{"kind":"count","cells":[0,4,8,12,16],"state":0,"op":"eq","n":4}]},null,null,null,{"says":{"kind":"share","a":{"kind":"adjacent","cell":13},"b":{"kind":"edge"},"state":0,"n":2,"m":3},"constraints":[{"kind":"count","cells":[9,12,14,17],"state":0,"op":"eq","n":3},{"kind":"count","cells":[12,17],"state":0,"op":"eq","n":2}]},null,null,{"says":{"kind":"each","family":{"kind":"rows"},"state":1,"amount":{"kind":"at_least","n":1}},"constraints":[{"kind":"count","cells":[0,1,2,3],"state":1,"op":"ge","n":1},{"kind":"count","cells":[4,5,6,7],"state":1,"op":"ge","n":1},{"kind":"count","cells":[8,9,10,11],"state":1,"op":"ge","n":1},{"kind":"count","cells":[12,13,14,15],"state":1,"op":"ge","n":1},{"kind":"count","cells":[16,17,18,19],"state":1,"op":"ge","n":1}]},{"says":{"kind":"share","a":{"kind":"column","column":0},"b":{"kind":"adjacent","cell":8},"state":0,"n":2,"m":4},"constraints":[{"kind":"count","cells":[0,4,8,12,16],"state":0,"op":"eq","n":4},{"kind":"count","cells":[4,12],"state":0,"op":"eq","n":2}]},null,null,{"says":{"kind":"overlap","a":{"kind":"column","column":0},"b":{"kind":"neighbours","cell":1},"state":1,"amount":{"kind":"exactly","n":1}},"constraints":[{"kind":"count","cells":[0,4],"state":1,"op":"eq","n":1}]},{"says":{"kind":"count","set":{"kind":"tag","tag":7},"state":1,"amount":{"kind":"exactly","n":1}},"constraints":[{"kind":"count","cells":[0,8,15,19],"state":1,"op":"eq","n":1}]},{"says":{"kind":"overlap","a":{"kind":"row","row":2},"b":{"kind":"edge"},"state":0,"amount":{"kind":"all"}},"constraints":[{"kind":"count","cells":[8,11],"state":0,"op":"eq","n":2}]},{"says":{"kind":"one_of","cell":1,"set":{"kind":"tag","tag":2},"state":0,"n":3},"constraints":[{"kind":"count","cells":[1],"state":0,"op":"eq","n":1},{"kind":"count","cells":[1,5,6,12],"state":0,"op":"eq","n":3}]},null]},"theme":"farm","label_seed":582075279}', 1802278800676);
INSERT INTO released.boards VALUES ('weekly/2027-02-10', 1, '{"board":{"layout":{"grid":{"width":4,"height":5},"tags":[3,4,5,5,3,6,6,5,3,1,6,1,1,4,6,4,4,5,1,3]},"level":3,"effort":6,"solution":[0,2,5,8,9,11,17,18],"initial":[11,17],"opening":[],"clues":[{"says":{"kind":"only","set":{"kind":"tag","tag":6},"state":1,"n":1},"constraints":[{"kind":"count","cells":[5,6,10,14],"state":1,"op":"eq","n":1},{"kind":"among","of":[{"kind":"count","cells":[9,11,12,18],"state":1,"op":"eq","n":1},{"kind":"count","cells":[0,4,8,19],"state":1,"op":"eq","n":1},{"kind":"count","cells":[1,13,15,16],"state":1,"op":"eq","n":1},{"kind":"count","cells":[2,3,7,17],"state":1,"op":"eq","n":1}],"op":"eq","n":0}]},{"says":{"kind":"beside","set":{"kind":"column","column":3},"direction":"up","state":0,"amount":{"kind":"exactly","n":3}},"constraints":[{"kind":"count","cells":[3,7,11,15],"state":0,"op":"eq","n":3}]},{"says":{"kind":"most","set":{"kind":"column","column":1},"state":1},"constraints":[{"kind":"compare","a":[1,5,9,13,17],"a_state":1,"op":"gt","b":[0,4,8,12,16],"b_state":1},{"kind":"compare","a":[1,5,9,13,17],"a_state":1,"op":"gt","b":[2,6,10,14,18],"b_state":1},{"kind":"compare","a":[1,5,9,13,17],"a_state":1,"op":"gt","b":[3,7,11,15,19],"b_state":1}]},null,{"says":{"kind":"only_one","family":{"kind":"neighbourhoods","of":{"kind":"tag","tag":4}},"state":1,"n":3},"constraints":[{"kind":"among","of":[{"kind":"count","cells":[0,2,4,5,6],"state":1,"op":"eq","n":3},{"kind":"count","cells":[8,9,10,12,14,16,17,18],"state":1,"op":"eq","n":3},{"kind":"count","cells":[10,11,14,18,19],"state":1,"op":"eq","n":3},{"kind":"count","cells":[12,13,17],"state":1,"op":"eq","n":3}],"op":"eq","n":1}]},{"says":{"kind":"compare","a":{"kind":"adjacent","cell":10},"a_state":0,"relation":"as_many","b":{"kind":"adjacent","cell":10},"b_state":1},"constraints":[{"kind":"compare","a":[6,9,11,14],"a_state":0,"op":"eq","b":[6,9,11,14],"b_state":1}]},{"says":{"kind":"exactly_one","a":8,"b":12,"state":1},"constraints":[{"kind":"count","cells":[8,12],"state":1,"op":"eq","n":1}]},{"says":{"kind":"beside","set":{"kind":"tag","tag":4},"direction":"right","state":1,"amount":{"kind":"at_least","n":2}},"constraints":[{"kind":"count","cells":[2,14,17],"state":1,"op":"ge","n":2}]},null,{"says":{"kind":"most","set":{"kind":"neighbours","cell":9},"state":0},"constraints":[{"kind":"compare","a":[4,5,6,8,10,12,13,14],"a_state":0,"op":"gt","b":[1,4,5],"b_state":0},{"kind":"compare","a":[4,5,6,8,10,12,13,14],"a_state":0,"op":"gt","b":[0,2,4,5,6],"b_state":0},{"kind":"compare","a":[4,5,6,8,10,12,13,14],"a_state":0,"op":"gt","b":[1,3,5,6,7],"b_state":0},{"kind":"compare","a":[4,5,6,8,10,12,13,14],"a_state":0,"op":"gt","b":[2,6,7],"b_state":0},{"kind":"compare","a":[4,5,6,8,10,12,13,14],"a_state":0,"op":"gt","b":[0,1,5,8,9],"b_state":0},{"kind":"compare","a":[4,5,6,8,10,12,13,14],"a_state":0,"op":"gt","b":[0,1,2,4,6,8,9,10],"b_state":0},{"kind":"compare","a":[4,5,6,8,10,12,13,14],"a_state":0,"op":"gt","b":[1,2,3,5,7,9,10,11],"b_state":0},{"kind":"compare","a":[4,5,6,8,10,12,13,14],"a_state":0,"op":"gt","b":[2,3,6,10,11],"b_state":0},{"kind":"compare","a":[4,5,6,8,10,12,13,14],"a_state":0,"op":"gt","b":[4,5,9,12,13],"b_state":0},{"kind":"compare","a":[4,5,6,8,10,12,13,14],"a_state":0,"op":"gt","b":[5,6,7,9,11,13,14,15],"b_state":0},{"kind":"compare","a":[4,5,6,8,10,12,13,14],"a_state":0,"op":"gt","b":[6,7,10,14,15],"b_state":0},{"kind":"compare","a":[4,5,6,8,10,12,13,14],"a_state":0,"op":"gt","b":[8,9,13,16,17],"b_state":0},{"kind":"compare","a":[4,5,6,8,10,12,13,14],"a_state":0,"op":"gt","b":[8,9,10,12,14,16,17,18],"b_state":0},{"kind":"compare","a":[4,5,6,8,10,12,13,14],"a_state":0,"op":"gt","b":[9,10,11,13,15,17,18,19],"b_state":0},{"kind":"compare","a":[4,5,6,8,10,12,13,14],"a_state":0,"op":"gt","b":[10,11,14,18,19],"b_state":0},{"kind":"compare","a":[4,5,6,8,10,12,13,14],"a_state":0,"op":"gt","b":[12,13,17],"b_state":0},{"kind":"compare","a":[4,5,6,8,10,12,13,14],"a_state":0,"op":"gt","b":[12,13,14,16,18],"b_state":0},{"kind":"compare","a":[4,5,6,8,10,12,13,14],"a_state":0,"op":"gt","b":[13,14,15,17,19],"b_state":0},{"kind":"compare","a":[4,5,6,8,10,12,13,14],"a_state":0,"op":"gt","b":[14,15,18],"b_state":0}]},{"says":{"kind":"implies","a":18,"a_state":0,"b":17,"b_state":0},"constraints":[{"kind":"compare","a":[18],"a_state":0,"op":"le","b":[17],"b_state":0}]},{"says":{"kind":"count","set":{"kind":"neighbours","cell":19},"state":1,"amount":{"kind":"exactly","n":1}},"constraints":[{"kind":"count","cells":[14,15,18],"state":1,"op":"eq","n":1}]},{"says":{"kind":"most","set":{"kind":"tag","tag":4},"state":0},"constraints":[{"kind":"compare","a":[1,13,15,16],"a_state":0,"op":"gt","b":[9,11,12,18],"b_state":0},{"kind":"compare","a":[1,13,15,16],"a_state":0,"op":"gt","b":[0,4,8,19],"b_state":0},{"kind":"compare","a":[1,13,15,16],"a_state":0,"op":"gt","b":[2,3,7,17],"b_state":0},{"kind":"compare","a":[1,13,15,16],"a_state":0,"op":"gt","b":[5,6,10,14],"b_state":0}]},{"says":{"kind":"count","set":{"kind":"neighbours","cell":10},"state":0,"amount":{"kind":"exactly","n":5}},"constraints":[{"kind":"count","cells":[5,6,7,9,11,13,14,15],"state":0,"op":"eq","n":5}]},{"says":{"kind":"compare","a":{"kind":"side","cell":9,"direction":"right"},"a_state":0,"relation":"as_many","b":{"kind":"side","cell":9,"direction":"right"},"b_state":1},"constraints":[{"kind":"compare","a":[10,11],"a_state":0,"op":"eq","b":[10,11],"b_state":1}]},{"says":{"kind":"exactly_one","a":5,"b":10,"state":0},"constraints":[{"kind":"count","cells":[5,10],"state":0,"op":"eq","n":1}]},null,{"says":{"kind":"nearest","cell":19,"state":1,"steps":1},"constraints":[{"kind":"count","cells":[15,18],"state":1,"op":"ge","n":1}]},{"says":{"kind":"beside","set":{"kind":"tag","tag":4},"direction":"down","state":0,"amount":{"kind":"exactly","n":1}},"constraints":[{"kind":"count","cells":[5,17,19],"state":0,"op":"eq","n":1}]},{"says":{"kind":"count","set":{"kind":"interior"},"state":0,"amount":{"kind":"exactly","n":4}},"constraints":[{"kind":"count","cells":[5,6,9,10,13,14],"state":0,"op":"eq","n":4}]}]},"theme":"farm","label_seed":1908524354}', 1802278800713);
INSERT INTO released.boards VALUES ('daily/2027-02-11', 1, '{"board":{"layout":{"grid":{"width":4,"height":5},"tags":[2,2,1,2,6,6,0,1,0,0,3,2,3,0,3,3,6,1,6,1]},"level":4,"effort":8,"solution":[1,2,6,8,10,11,12,13,15,17,18],"initial":[17],"opening":[{"says":{"kind":"count","set":{"kind":"neighbours","cell":7},"state":1,"amount":{"kind":"exactly","n":4}},"constraints":[{"kind":"count","cells":[2,3,6,10,11],"state":1,"op":"eq","n":4}]}],"clues":[null,{"says":{"kind":"compare","a":{"kind":"neighbours","cell":9},"a_state":1,"relation":"more","b":{"kind":"neighbours","cell":9},"b_state":0},"constraints":[{"kind":"compare","a":[4,5,6,8,10,12,13,14],"a_state":1,"op":"gt","b":[4,5,6,8,10,12,13,14],"b_state":0}]},{"says":{"kind":"most","set":{"kind":"row","row":1},"state":0},"constraints":[{"kind":"compare","a":[4,5,6,7],"a_state":0,"op":"gt","b":[0,1,2,3],"b_state":0},{"kind":"compare","a":[4,5,6,7],"a_state":0,"op":"gt","b":[8,9,10,11],"b_state":0},{"kind":"compare","a":[4,5,6,7],"a_state":0,"op":"gt","b":[12,13,14,15],"b_state":0},{"kind":"compare","a":[4,5,6,7],"a_state":0,"op":"gt","b":[16,17,18,19],"b_state":0}]},null,{"says":{"kind":"beside","set":{"kind":"tag","tag":3},"direction":"down","state":0,"amount":{"kind":"exactly","n":3}},"constraints":[{"kind":"count","cells":[14,16,18,19],"state":0,"op":"eq","n":3}]},{"says":{"kind":"each","family":{"kind":"columns"},"state":1,"amount":{"kind":"at_least","n":2}},"constraints":[{"kind":"count","cells":[0,4,8,12,16],"state":1,"op":"ge","n":2},{"kind":"count","cells":[1,5,9,13,17],"state":1,"op":"ge","n":2},{"kind":"count","cells":[2,6,10,14,18],"state":1,"op":"ge","n":2},{"kind":"count","cells":[3,7,11,15,19],"state":1,"op":"ge","n":2}]},{"says":{"kind":"implies","a":3,"a_state":1,"b":0,"b_state":1},"constraints":[{"kind":"compare","a":[3],"a_state":1,"op":"le","b":[0],"b_state":1}]},null,{"says":{"kind":"each","family":{"kind":"tags"},"state":0,"amount":{"kind":"at_least","n":1}},"constraints":[{"kind":"count","cells":[6,8,9,13],"state":0,"op":"ge","n":1},{"kind":"count","cells":[2,7,17,19],"state":0,"op":"ge","n":1},{"kind":"count","cells":[0,1,3,11],"state":0,"op":"ge","n":1},{"kind":"count","cells":[10,12,14,15],"state":0,"op":"ge","n":1},{"kind":"count","cells":[4,5,16,18],"state":0,"op":"ge","n":1}]},{"says":{"kind":"count","set":{"kind":"column","column":0},"state":0,"amount":{"kind":"exactly","n":3}},"constraints":[{"kind":"count","cells":[0,4,8,12,16],"state":0,"op":"eq","n":3}]},{"says":{"kind":"count","set":{"kind":"tag","tag":2},"state":0,"amount":{"kind":"exactly","n":2}},"constraints":[{"kind":"count","cells":[0,1,3,11],"state":0,"op":"eq","n":2}]},null,{"says":{"kind":"compare","a":{"kind":"row","row":3},"a_state":1,"relation":"more","b":{"kind":"row","row":0},"b_state":1},"constraints":[{"kind":"compare","a":[12,13,14,15],"a_state":1,"op":"gt","b":[0,1,2,3],"b_state":1}]},{"says":{"kind":"only_one","family":{"kind":"neighbourhoods","of":{"kind":"column","column":1}},"state":1,"n":3},"constraints":[{"kind":"among","of":[{"kind":"count","cells":[0,2,4,5,6],"state":1,"op":"eq","n":3},{"kind":"count","cells":[0,1,2,4,6,8,9,10],"state":1,"op":"eq","n":3},{"kind":"count","cells":[4,5,6,8,10,12,13,14],"state":1,"op":"eq","n":3},{"kind":"count","cells":[8,9,10,12,14,16,17,18],"state":1,"op":"eq","n":3},{"kind":"count","cells":[12,13,14,16,18],"state":1,"op":"eq","n":3}],"op":"eq","n":1}]},{"says":{"kind":"count","set":{"kind":"tag","tag":6},"state":0,"amount":{"kind":"odd"}},"constraints":[{"kind":"count","cells":[4,5,16,18],"state":0,"op":"odd"}]},{"says":{"kind":"beside","set":{"kind":"tag","tag":6},"direction":"up","state":0,"amount":{"kind":"exactly","n":2}},"constraints":[{"kind":"count","cells":[0,1,12,14],"state":0,"op":"eq","n":2}]},null,{"says":{"kind":"compare","a":{"kind":"side","cell":1,"direction":"right"},"a_state":1,"relation":"as_many","b":{"kind":"side","cell":1,"direction":"right"},"b_state":0},"constraints":[{"kind":"compare","a":[2,3],"a_state":1,"op":"eq","b":[2,3],"b_state":0}]},null,null]},"theme":"party","label_seed":1319161059}', 1802278800733);
INSERT INTO released.boards VALUES ('weekly/2027-02-11', 1, '{"board":{"layout":{"grid":{"width":4,"height":5},"tags":[7,4,1,1,4,7,2,4,3,2,2,2,7,4,3,3,1,3,1,7]},"level":4,"effort":8,"solution":[1,7,9,11,13,14,15,16,17],"initial":[5],"opening":[{"says":{"kind":"beside","set":{"kind":"column","column":0},"direction":"down","state":0,"amount":{"kind":"exactly","n":3}},"constraints":[{"kind":"count","cells":[4,8,12,16],"state":0,"op":"eq","n":3}]}],"clues":[{"says":{"kind":"overlap","a":{"kind":"row","row":1},"b":{"kind":"neighbours","cell":6},"state":1,"amount":{"kind":"exactly","n":1}},"constraints":[{"kind":"count","cells":[5,7],"state":1,"op":"eq","n":1}]},{"says":{"kind":"implies","a":3,"a_state":0,"b":2,"b_state":0},"constraints":[{"kind":"compare","a":[3],"a_state":0,"op":"le","b":[2],"b_state":0}]},{"says":{"kind":"compare","a":{"kind":"board"},"a_state":0,"relation":"more","b":{"kind":"board"},"b_state":1},"constraints":[{"kind":"compare","a":[0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19],"a_state":0,"op":"gt","b":[0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19],"b_state":1}]},null,{"says":{"kind":"compare","a":{"kind":"side","cell":10,"direction":"left"},"a_state":0,"relation":"as_many","b":{"kind":"side","cell":10,"direction":"left"},"b_state":1},"constraints":[{"kind":"compare","a":[8,9],"a_state":0,"op":"eq","b":[8,9],"b_state":1}]},{"says":{"kind":"count","set":{"kind":"column","column":0},"state":0,"amount":{"kind":"even"}},"constraints":[{"kind":"count","cells":[0,4,8,12,16],"state":0,"op":"even"}]},null,{"says":{"kind":"exactly_one","a":12,"b":16,"state":0},"constraints":[{"kind":"count","cells":[12,16],"state":0,"op":"eq","n":1}]},null,{"says":{"kind":"connected","set":{"kind":"column","column":0},"state":0,"both":false},"constraints":[{"kind":"count","cells":[0,4,8,12,16],"state":0,"op":"ge","n":1},{"kind":"connected","cells":[0,4,8,12,16],"state":0}]},{"says":{"kind":"nearest","cell":0,"state":1,"steps":1},"constraints":[{"kind":"count","cells":[1,4],"state":1,"op":"ge","n":1}]},null,{"says":{"kind":"only_one","family":{"kind":"tags"},"state":0,"n":4},"constraints":[{"kind":"among","of":[{"kind":"count","cells":[2,3,16,18],"state":0,"op":"eq","n":4},{"kind":"count","cells":[6,9,10,11],"state":0,"op":"eq","n":4},{"kind":"count","cells":[8,14,15,17],"state":0,"op":"eq","n":4},{"kind":"count","cells":[1,4,7,13],"state":0,"op":"eq","n":4},{"kind":"count","cells":[0,5,12,19],"state":0,"op":"eq","n":4}],"op":"eq","n":1}]},{"says":{"kind":"count","set":{"kind":"neighbours","cell":12},"state":0,"amount":{"kind":"exactly","n":1}},"constraints":[{"kind":"count","cells":[8,9,13,16,17],"state":0,"op":"eq","n":1}]},{"says":{"kind":"compare","a":{"kind":"column","column":3},"a_state":1,"relation":"more","b":{"kind":"column","column":2},"b_state":1},"constraints":[{"kind":"compare","a":[3,7,11,15,19],"a_state":1,"op":"gt","b":[2,6,10,14,18],"b_state":1}]},{"says":{"kind":"most","set":{"kind":"neighbours","cell":10},"state":1},"constraints":[{"kind":"compare","a":[5,6,7,9,11,13,14,15],"a_state":1,"op":"gt","b":[1,4,5],"b_state":1},{"kind":"compare","a":[5,6,7,9,11,13,14,15],"a_state":1,"op":"gt","b":[0,2,4,5,6],"b_state":1},{"kind":"compare","a":[5,6,7,9,11,13,14,15],"a_state":1,"op":"gt","b":[1,3,5,6,7],"b_state":1},{"kind":"compare","a":[5,6,7,9,11,13,14,15],"a_state":1,"op":"gt","b":[2,6,7],"b_state":1},{"kind":"compare","a":[5,6,7,9,11,13,14,15],"a_state":1,"op":"gt","b":[0,1,5,8,9],"b_state":1},{"kind":"compare","a":[5,6,7,9,11,13,14,15],"a_state":1,"op":"gt","b":[0,1,2,4,6,8,9,10],"b_state":1},{"kind":"compare","a":[5,6,7,9,11,13,14,15],"a_state":1,"op":"gt","b":[1,2,3,5,7,9,10,11],"b_state":1},{"kind":"compare","a":[5,6,7,9,11,13,14,15],"a_state":1,"op":"gt","b":[2,3,6,10,11],"b_state":1},{"kind":"compare","a":[5,6,7,9,11,13,14,15],"a_state":1,"op":"gt","b":[4,5,9,12,13],"b_state":1},{"kind":"compare","a":[5,6,7,9,11,13,14,15],"a_state":1,"op":"gt","b":[4,5,6,8,10,12,13,14],"b_state":1},{"kind":"compare","a":[5,6,7,9,11,13,14,15],"a_state":1,"op":"gt","b":[6,7,10,14,15],"b_state":1},{"kind":"compare","a":[5,6,7,9,11,13,14,15],"a_state":1,"op":"gt","b":[8,9,13,16,17],"b_state":1},{"kind":"compare","a":[5,6,7,9,11,13,14,15],"a_state":1,"op":"gt","b":[8,9,10,12,14,16,17,18],"b_state":1},{"kind":"compare","a":[5,6,7,9,11,13,14,15],"a_state":1,"op":"gt","b":[9,10,11,13,15,17,18,19],"b_state":1},{"kind":"compare","a":[5,6,7,9,11,13,14,15],"a_state":1,"op":"gt","b":[10,11,14,18,19],"b_state":1},{"kind":"compare","a":[5,6,7,9,11,13,14,15],"a_state":1,"op":"gt","b":[12,13,17],"b_state":1},{"kind":"compare","a":[5,6,7,9,11,13,14,15],"a_state":1,"op":"gt","b":[12,13,14,16,18],"b_state":1},{"kind":"compare","a":[5,6,7,9,11,13,14,15],"a_state":1,"op":"gt","b":[13,14,15,17,19],"b_state":1},{"kind":"compare","a":[5,6,7,9,11,13,14,15],"a_state":1,"op":"gt","b":[14,15,18],"b_state":1}]},{"says":{"kind":"most","set":{"kind":"row","row":3},"state":1},"constraints":[{"kind":"compare","a":[12,13,14,15],"a_state":1,"op":"gt","b":[0,1,2,3],"b_state":1},{"kind":"compare","a":[12,13,14,15],"a_state":1,"op":"gt","b":[4,5,6,7],"b_state":1},{"kind":"compare","a":[12,13,14,15],"a_state":1,"op":"gt","b":[8,9,10,11],"b_state":1},{"kind":"compare","a":[12,13,14,15],"a_state":1,"op":"gt","b":[16,17,18,19],"b_state":1}]},null,{"says":{"kind":"overlap","a":{"kind":"neighbours","cell":15},"b":{"kind":"neighbours","cell":14},"state":0,"amount":{"kind":"odd"}},"constraints":[{"kind":"count","cells":[10,11,18,19],"state":0,"op":"odd"}]},{"says":{"kind":"compare","a":{"kind":"neighbours","cell":12},"a_state":1,"relation":"more","b":{"kind":"neighbours","cell":12},"b_state":0},"constraints":[{"kind":"compare","a":[8,9,13,16,17],"a_state":1,"op":"gt","b":[8,9,13,16,17],"b_state":0}]}]},"theme":"farm","label_seed":554228423}', 1802278800760);
INSERT INTO released.boards VALUES ('ae15b58de9e243d5a5ae44da', 1, '{"board":{"layout":{"grid":{"width":3,"height":3},"tags":[7,7,6,6,5,5,7,5,6]},"level":2,"effort":2,"solution":[3,4,6],"initial":[7],"opening":[],"clues":[null,{"says":{"kind":"beside","set":{"kind":"edge"},"direction":"left","state":1,"amount":{"kind":"exactly","n":2}},"constraints":[{"kind":"count","cells":[0,1,4,6,7],"state":1,"op":"eq","n":2}]},{"says":{"kind":"overlap","a":{"kind":"row","row":2},"b":{"kind":"neighbours","cell":5},"state":0,"amount":{"kind":"all"}},"constraints":[{"kind":"count","cells":[7,8],"state":0,"op":"eq","n":2}]},{"says":{"kind":"count","set":{"kind":"tag","tag":7},"state":0,"amount":{"kind":"exactly","n":2}},"constraints":[{"kind":"count","cells":[0,1,6],"state":0,"op":"eq","n":2}]},{"says":{"kind":"nearest","cell":8,"state":1,"steps":2},"constraints":[{"kind":"count","cells":[5,7],"state":1,"op":"eq","n":0},{"kind":"count","cells":[2,4,6],"state":1,"op":"ge","n":1}]},{"says":{"kind":"beside","set":{"kind":"row","row":0},"direction":"right","state":1,"amount":{"kind":"none"}},"constraints":[{"kind":"count","cells":[1,2],"state":1,"op":"eq","n":0}]},null,{"says":{"kind":"connected","set":{"kind":"column","column":0},"state":1,"both":true},"constraints":[{"kind":"count","cells":[0,3,6],"state":1,"op":"eq","n":2},{"kind":"connected","cells":[0,3,6],"state":1}]},{"says":{"kind":"compare","a":{"kind":"side","cell":6,"direction":"up"},"a_state":0,"relation":"more","b":{"kind":"side","cell":5,"direction":"left"},"b_state":0},"constraints":[{"kind":"compare","a":[0,3],"a_state":0,"op":"gt","b":[3,4],"b_state":0}]}]},"theme":"farm","label_seed":629275461}', 1802278801044);
INSERT INTO released.boards VALUES ('f72f3e5f087c41e53fd0136d', 1, '{"target":"HN","hints":[{"type":"colorCount","count":2},{"type":"colors","colors":["blue","white"]},{"type":"outerBand","color":"blue"},{"type":"stars"},{"type":"starColor","color":"blue"},{"type":"starCount","count":5},{"type":"bandOrder","vertical":false,"colors":["blue","white","blue"]},{"type":"ratio12"}]}', 1802278801086);
INSERT INTO released.boards VALUES ('c6ade52f6f12267ca547bae4', 1, '{"target":"KH","hints":[{"type":"colorCount","count":3},{"type":"colors","colors":["red","blue","white"]},{"type":"unequalBands"},{"type":"outerBand","color":"blue"},{"type":"absent","feature":"stars"},{"type":"bandOrder","vertical":false,"colors":["blue","red","blue"]},{"type":"emblem"},{"type":"buildings"}]}', 1802278801132);
INSERT INTO released.boards VALUES ('8d71627cfd150be1e9c9c3ed', 1, '{"board":{"layout":{"grid":{"width":3,"height":4},"tags":[6,5,6,4,5,4,5,6,6,4,5,4]},"level":1,"effort":1,"solution":[0,1,6,7,8],"initial":[6],"opening":[],"clues":[{"says":{"kind":"connected","set":{"kind":"row","row":2},"state":1,"both":false},"constraints":[{"kind":"count","cells":[6,7,8],"state":1,"op":"ge","n":1},{"kind":"connected","cells":[6,7,8],"state":1}]},{"says":{"kind":"nearest","cell":0,"state":0,"steps":1},"constraints":[{"kind":"count","cells":[1,3],"state":0,"op":"ge","n":1}]},{"says":{"kind":"beside","set":{"kind":"row","row":0},"direction":"right","state":0,"amount":{"kind":"exactly","n":1}},"constraints":[{"kind":"count","cells":[1,2],"state":0,"op":"eq","n":1}]},{"says":{"kind":"connected","set":{"kind":"row","row":0},"state":1,"both":true},"constraints":[{"kind":"count","cells":[0,1,2],"state":1,"op":"eq","n":2},{"kind":"connected","cells":[0,1,2],"state":1}]},{"says":{"kind":"count","set":{"kind":"neighbours","cell":4},"state":1,"amount":{"kind":"exactly","n":5}},"constraints":[{"kind":"count","cells":[0,1,2,3,5,6,7,8],"state":1,"op":"eq","n":5}]},{"says":{"kind":"nearest","cell":10,"state":0,"steps":1},"constraints":[{"kind":"count","cells":[7,9,11],"state":0,"op":"ge","n":1}]},{"says":{"kind":"one_of","cell":2,"set":{"kind":"adjacent","cell":1},"state":0,"n":2},"constraints":[{"kind":"count","cells":[2],"state":0,"op":"eq","n":1},{"kind":"count","cells":[0,2,4],"state":0,"op":"eq","n":2}]},{"says":{"kind":"overlap","a":{"kind":"row","row":1},"b":{"kind":"neighbours","cell":2},"state":1,"amount":{"kind":"none"}},"constraints":[{"kind":"count","cells":[4,5],"state":1,"op":"eq","n":0}]},{"says":{"kind":"compare","a":{"kind":"column","column":0},"a_state":0,"relation":"more","b":{"kind":"column","column":2},"b_state":1},"constraints":[{"kind":"compare","a":[0,3,6,9],"a_state":0,"op":"gt","b":[2,5,8,11],"b_state":1}]},{"says":{"kind":"count","set":{"kind":"column","column":1},"state":1,"amount":{"kind":"exactly","n":2}},"constraints":[{"kind":"count","cells":[1,4,7,10],"state":1,"op":"eq","n":2}]},null,null]},"theme":"apothecary","label_seed":2602287374}', 1802278801180);
INSERT INTO released.boards VALUES ('148cc774fc2e6f7883296e52', 1, '{"board":{"layout":{"grid":{"width":3,"height":4},"tags":[5,0,7,0,5,0,7,5,7,7,0,5]},"level":1,"effort":1,"solution":[2,3,4,6],"initial":[9],"opening":[],"clues":[{"says":{"kind":"one_of","cell":7,"set":{"kind":"neighbours","cell":5},"state":0,"n":3},"constraints":[{"kind":"count","cells":[7],"state":0,"op":"eq","n":1},{"kind":"count","cells":[1,2,4,7,8],"state":0,"op":"eq","n":3}]},null,null,null,null,{"says":{"kind":"most","set":{"kind":"row","row":3},"state":0},"constraints":[{"kind":"compare","a":[9,10,11],"a_state":0,"op":"gt","b":[0,1,2],"b_state":0},{"kind":"compare","a":[9,10,11],"a_state":0,"op":"gt","b":[3,4,5],"b_state":0},{"kind":"compare","a":[9,10,11],"a_state":0,"op":"gt","b":[6,7,8],"b_state":0}]},{"says":{"kind":"alike","a":1,"b":10},"constraints":[{"kind":"count","cells":[1,10],"state":1,"op":"even"}]},{"says":{"kind":"overlap","a":{"kind":"neighbours","cell":6},"b":{"kind":"row","row":3},"state":0,"amount":{"kind":"all"}},"constraints":[{"kind":"count","cells":[9,10],"state":0,"op":"eq","n":2}]},null,{"says":{"kind":"count","set":{"kind":"square","cell":0},"state":0,"amount":{"kind":"all"}},"constraints":[{"kind":"count","cells":[0],"state":0,"op":"eq","n":1}]},{"says":{"kind":"one_of","cell":5,"set":{"kind":"edge"},"state":0,"n":7},"constraints":[{"kind":"count","cells":[5],"state":0,"op":"eq","n":1},{"kind":"count","cells":[0,1,2,3,5,6,8,9,10,11],"state":0,"op":"eq","n":7}]},{"says":{"kind":"connected","set":{"kind":"column","column":2},"state":0,"both":false},"constraints":[{"kind":"count","cells":[2,5,8,11],"state":0,"op":"ge","n":1},{"kind":"connected","cells":[2,5,8,11],"state":0}]}]},"theme":"stars","label_seed":2579122352}', 1802278804238);
INSERT INTO released.boards VALUES ('d7612e4986036047eb6cc601', 1, '{"board":{"layout":{"grid":{"width":3,"height":4},"tags":[2,5,1,5,5,2,5,2,1,1,2,1]},"level":1,"effort":1,"solution":[2,3,4,7,10],"initial":[7],"opening":[],"clues":[{"says":{"kind":"count","set":{"kind":"neighbours","cell":10},"state":1,"amount":{"kind":"odd"}},"constraints":[{"kind":"count","cells":[6,7,8,9,11],"state":1,"op":"odd"}]},{"says":{"kind":"beside","set":{"kind":"interior"},"direction":"down","state":0,"amount":{"kind":"none"}},"constraints":[{"kind":"count","cells":[7,10],"state":0,"op":"eq","n":0}]},null,{"says":{"kind":"count","set":{"kind":"row","row":0},"state":0,"amount":{"kind":"at_least","n":2}},"constraints":[{"kind":"count","cells":[0,1,2],"state":0,"op":"ge","n":2}]},{"says":{"kind":"count","set":{"kind":"square","cell":2},"state":1,"amount":{"kind":"all"}},"constraints":[{"kind":"count","cells":[2],"state":1,"op":"eq","n":1}]},null,{"says":{"kind":"beside","set":{"kind":"row","row":3},"direction":"left","state":1,"amount":{"kind":"exactly","n":1}},"constraints":[{"kind":"count","cells":[9,10],"state":1,"op":"eq","n":1}]},{"says":{"kind":"one_of","cell":1,"set":{"kind":"neighbours","cell":5},"state":0,"n":2},"constraints":[{"kind":"count","cells":[1],"state":0,"op":"eq","n":1},{"kind":"count","cells":[1,2,4,7,8],"state":0,"op":"eq","n":2}]},{"says":{"kind":"compare","a":{"kind":"neighbours","cell":9},"a_state":0,"relation":"as_many","b":{"kind":"neighbours","cell":11},"b_state":0},"constraints":[{"kind":"compare","a":[6,7,10],"a_state":0,"op":"eq","b":[7,8,10],"b_state":0}]},{"says":{"kind":"share","a":{"kind":"adjacent","cell":0},"b":{"kind":"neighbours","cell":6},"state":1,"n":1,"m":1},"constraints":[{"kind":"count","cells":[1,3],"state":1,"op":"eq","n":1},{"kind":"count","cells":[3],"state":1,"op":"eq","n":1}]},{"says":{"kind":"different","a":2,"b":8},"constraints":[{"kind":"count","cells":[2,8],"state":1,"op":"odd"}]},{"says":{"kind":"most","set":{"kind":"neighbours","cell":6},"state":1},"constraints":[{"kind":"compare","a":[3,4,7,9,10],"a_state":1,"op":"gt","b":[1,3,4],"b_state":1},{"kind":"compare","a":[3,4,7,9,10],"a_state":1,"op":"gt","b":[0,2,3,4,5],"b_state":1},{"kind":"compare","a":[3,4,7,9,10],"a_state":1,"op":"gt","b":[1,4,5],"b_state":1},{"kind":"compare","a":[3,4,7,9,10],"a_state":1,"op":"gt","b":[0,1,4,6,7],"b_state":1},{"kind":"compare","a":[3,4,7,9,10],"a_state":1,"op":"gt","b":[0,1,2,3,5,6,7,8],"b_state":1},{"kind":"compare","a":[3,4,7,9,10],"a_state":1,"op":"gt","b":[1,2,4,7,8],"b_state":1},{"kind":"compare","a":[3,4,7,9,10],"a_state":1,"op":"gt","b":[3,4,5,6,8,9,10,11],"b_state":1},{"kind":"compare","a":[3,4,7,9,10],"a_state":1,"op":"gt","b":[4,5,7,10,11],"b_state":1},{"kind":"compare","a":[3,4,7,9,10],"a_state":1,"op":"gt","b":[6,7,10],"b_state":1},{"kind":"compare","a":[3,4,7,9,10],"a_state":1,"op":"gt","b":[6,7,8,9,11],"b_state":1},{"kind":"compare","a":[3,4,7,9,10],"a_state":1,"op":"gt","b":[7,8,10],"b_state":1}]}]},"theme":"party","label_seed":4083284893}', 1802278804314);
INSERT INTO released.boards VALUES ('2bcaa17b0be630abe094f7db', 1, '{"target":"SK","hints":[{"type":"colors","colors":["red","blue","white"]},{"type":"horizontalTricolor"},{"type":"equalBands"},{"type":"outerBand","color":"white"},{"type":"cross"},{"type":"proportion","height":2,"width":3},{"type":"shields"},{"type":"bandOrder","vertical":false,"colors":["white","blue","red"]}]}', 1802278804385);
INSERT INTO released.boards VALUES ('cfdc3bdf773f862e0c58db9d', 1, '{"target":"TV","hints":[{"type":"colorCount","count":4},{"type":"colors","colors":["red","yellow","blue","white"]},{"type":"saltire"},{"type":"canton"},{"type":"stars"},{"type":"unionJack"},{"type":"starCount","count":9},{"type":"ratio12"}]}', 1802278807441);
INSERT INTO released.bulletins VALUES (-5867794441438229319, '{"id":-5867794441438229319,"sessions":["3a628d1b0d1347de459e66c8c585dec14f84edc1c048a25c17157f8628481b60"],"rooms":[]}', 1802278800772);
INSERT INTO released.chat VALUES ('YFNMDD', 2, 1, 'olá 👋', 1802278801176);
INSERT INTO released.chat VALUES ('V49KWY', 2, 1, 'olá 👋', 1802278801214);
INSERT INTO released.chat VALUES ('NFJ4XM', 2, 1, 'olá 👋', 1802278804296);
INSERT INTO released.chat VALUES ('W7MJRT', 2, 1, 'olá 👋', 1802278804379);
INSERT INTO released.chat VALUES ('VN3DKP', 2, 1, 'olá 👋', 1802278804433);
INSERT INTO released.draws VALUES ('0fa4270740c38a9e', '["KH","HN"]');
INSERT INTO released.draws VALUES ('W7MJRT', '["SK"]');
INSERT INTO released.draws VALUES ('VN3DKP', '["TV"]');
INSERT INTO released.events VALUES ('de7280b31a15215e', 1, 1, '{"type":"revealed","seat":0,"cell":14,"ends_hint":false}', 0, 'c1', 1802278800869);
INSERT INTO released.events VALUES ('de7280b31a15215e', 2, 1, '{"type":"revealed","seat":0,"cell":13,"ends_hint":false}', 0, 'c2', 1802278800880);
INSERT INTO released.events VALUES ('de7280b31a15215e', 3, 1, '{"type":"revealed","seat":0,"cell":17,"ends_hint":false}', 0, 'c3', 1802278800884);
INSERT INTO released.events VALUES ('de7280b31a15215e', 4, 1, '{"type":"revealed","seat":0,"cell":10,"ends_hint":false}', 0, 'c4', 1802278800893);
INSERT INTO released.events VALUES ('de7280b31a15215e', 5, 1, '{"type":"revealed","seat":0,"cell":11,"ends_hint":false}', 0, 'c5', 1802278800906);
INSERT INTO released.events VALUES ('de7280b31a15215e', 6, 1, '{"type":"revealed","seat":0,"cell":2,"ends_hint":false}', 0, 'c6', 1802278800911);
INSERT INTO released.events VALUES ('de7280b31a15215e', 7, 1, '{"type":"revealed","seat":0,"cell":0,"ends_hint":false}', 0, 'c7', 1802278800919);
INSERT INTO released.events VALUES ('de7280b31a15215e', 8, 1, '{"type":"revealed","seat":0,"cell":1,"ends_hint":false}', 0, 'c8', 1802278800927);
INSERT INTO released.events VALUES ('de7280b31a15215e', 9, 1, '{"type":"revealed","seat":0,"cell":16,"ends_hint":false}', 0, 'c9', 1802278800939);
INSERT INTO released.events VALUES ('de7280b31a15215e', 10, 1, '{"type":"revealed","seat":0,"cell":9,"ends_hint":false}', 0, 'c10', 1802278800944);
INSERT INTO released.events VALUES ('de7280b31a15215e', 11, 1, '{"type":"revealed","seat":0,"cell":6,"ends_hint":false}', 0, 'c11', 1802278800949);
INSERT INTO released.events VALUES ('de7280b31a15215e', 12, 1, '{"type":"revealed","seat":0,"cell":18,"ends_hint":false}', 0, 'c12', 1802278800962);
INSERT INTO released.events VALUES ('de7280b31a15215e', 13, 1, '{"type":"revealed","seat":0,"cell":19,"ends_hint":false}', 0, 'c13', 1802278800968);
INSERT INTO released.events VALUES ('de7280b31a15215e', 14, 1, '{"type":"revealed","seat":0,"cell":5,"ends_hint":false}', 0, 'c14', 1802278800979);
INSERT INTO released.events VALUES ('de7280b31a15215e', 15, 1, '{"type":"revealed","seat":0,"cell":3,"ends_hint":false}', 0, 'c15', 1802278800990);
INSERT INTO released.events VALUES ('de7280b31a15215e', 16, 1, '{"type":"revealed","seat":0,"cell":4,"ends_hint":false}', 0, 'c16', 1802278800995);
INSERT INTO released.events VALUES ('de7280b31a15215e', 17, 1, '{"type":"revealed","seat":0,"cell":7,"ends_hint":false}', 0, 'c17', 1802278801006);
INSERT INTO released.events VALUES ('de7280b31a15215e', 18, 1, '{"type":"revealed","seat":0,"cell":8,"ends_hint":false}', 0, 'c18', 1802278801012);
INSERT INTO released.events VALUES ('de7280b31a15215e', 19, 1, '{"type":"finished","solved":true,"elapsed_ms":158,"mistakes":0,"hints_used":0,"score":1399}', NULL, NULL, 1802278801012);
INSERT INTO released.events VALUES ('e86cd076b0fb253b', 1, 1, '{"type":"revealed","seat":0,"cell":3,"ends_hint":false}', 0, 'c20', 1802278801062);
INSERT INTO released.events VALUES ('e86cd076b0fb253b', 2, 1, '{"type":"mistake","seat":0,"cell":0,"locked_until":null}', 0, 'c21', 1802278801066);
INSERT INTO released.events VALUES ('e86cd076b0fb253b', 3, 1, '{"type":"hinted","seat":0,"step":1,"hint":{"clues":[{"cell":3},{"cell":7}],"cell":1,"state":0,"opens":[1]}}', 0, 'c22', 1802278801075);
INSERT INTO released.events VALUES ('13d135d9fb141914', 1, 1, '{"type":"guessed","seat":0,"country":"AL"}', 0, 'c24', 1802278801106);
INSERT INTO released.events VALUES ('13d135d9fb141914', 2, 1, '{"type":"guessed","seat":0,"country":"FI"}', 0, 'c25', 1802278801111);
INSERT INTO released.events VALUES ('13d135d9fb141914', 3, 1, '{"type":"guessed","seat":0,"country":"GR"}', 0, 'c26', 1802278801115);
INSERT INTO released.events VALUES ('13d135d9fb141914', 4, 1, '{"type":"guessed","seat":0,"country":"HN"}', 0, 'c27', 1802278801118);
INSERT INTO released.events VALUES ('13d135d9fb141914', 5, 1, '{"type":"finished","solved":true,"elapsed_ms":32,"mistakes":3,"hints_used":4,"score":null}', NULL, NULL, 1802278801118);
INSERT INTO released.events VALUES ('bebd7c93569c1566', 1, 1, '{"type":"guessed","seat":0,"country":"AE"}', 0, 'c29', 1802278801143);
INSERT INTO released.events VALUES ('YFNMDD', 1, 1, '{"type":"role_changed","seat":1,"role":"player"}', 1, 'c31', 1802278801173);
INSERT INTO released.events VALUES ('YFNMDD', 2, 1, '{"type":"said","seat":1}', 1, 'c32', 1802278801176);
INSERT INTO released.events VALUES ('YFNMDD', 3, 1, '{"type":"round_started","plays":{"mode":"coop","play":"e7eb4b1888d072c1"},"size":"3x4","level":1,"starts":1802278801180,"deadline":null,"answer":null}', 0, 'c33', 1802278801180);
INSERT INTO released.events VALUES ('e7eb4b1888d072c1', 1, 1, '{"type":"revealed","seat":0,"cell":2,"ends_hint":false}', 0, 'c34', 1802278801193);
INSERT INTO released.events VALUES ('V49KWY', 1, 1, '{"type":"role_changed","seat":1,"role":"player"}', 1, 'c36', 1802278801210);
INSERT INTO released.events VALUES ('V49KWY', 2, 1, '{"type":"said","seat":1}', 1, 'c37', 1802278801214);
INSERT INTO released.events VALUES ('V49KWY', 3, 1, '{"type":"round_started","plays":{"mode":"race","racers":[[0,"6152c30b36ee00de"],[1,"b626094fd12d36a9"]]},"size":"3x4","level":1,"starts":1802278804238,"deadline":null,"answer":null}', 0, 'c38', 1802278801238);
INSERT INTO released.events VALUES ('V49KWY', 4, 1, '{"type":"countdown_ended"}', NULL, NULL, 1802278804245);
INSERT INTO released.events VALUES ('6152c30b36ee00de', 1, 1, '{"type":"revealed","seat":0,"cell":0,"ends_hint":false}', 0, 'c39', 1802278804260);
INSERT INTO released.events VALUES ('NFJ4XM', 1, 1, '{"type":"role_changed","seat":1,"role":"player"}', 1, 'c41', 1802278804293);
INSERT INTO released.events VALUES ('NFJ4XM', 2, 1, '{"type":"said","seat":1}', 1, 'c42', 1802278804296);
INSERT INTO released.events VALUES ('NFJ4XM', 3, 1, '{"type":"round_started","plays":{"mode":"split","play":"f37d00e2c9eaa106","holders":[0,1]},"size":"3x4","level":1,"starts":1802278804314,"deadline":null,"answer":null}', 0, 'c43', 1802278804314);
INSERT INTO released.events VALUES ('f37d00e2c9eaa106', 1, 1, '{"type":"revealed","seat":0,"cell":1,"ends_hint":false}', 0, 'c44', 1802278804330);
INSERT INTO released.events VALUES ('W7MJRT', 1, 1, '{"type":"role_changed","seat":1,"role":"player"}', 1, 'c46', 1802278804368);
INSERT INTO released.events VALUES ('W7MJRT', 2, 1, '{"type":"said","seat":1}', 1, 'c47', 1802278804379);
INSERT INTO released.events VALUES ('W7MJRT', 3, 1, '{"type":"round_started","plays":{"mode":"coop","play":"f666878246ed0bd6"},"size":"3x4","level":1,"starts":1802278804385,"deadline":null,"answer":"SK"}', 0, 'c48', 1802278804386);
INSERT INTO released.events VALUES ('f666878246ed0bd6', 1, 1, '{"type":"guessed","seat":0,"country":"AD"}', 0, 'c49', 1802278804407);
INSERT INTO released.events VALUES ('VN3DKP', 1, 1, '{"type":"role_changed","seat":1,"role":"player"}', 1, 'c51', 1802278804430);
INSERT INTO released.events VALUES ('VN3DKP', 2, 1, '{"type":"said","seat":1}', 1, 'c52', 1802278804433);
INSERT INTO released.events VALUES ('VN3DKP', 3, 1, '{"type":"round_started","plays":{"mode":"race","racers":[[0,"d002890e96078eb0"],[1,"14d63611f0b2e4ee"]]},"size":"3x4","level":1,"starts":1802278807441,"deadline":null,"answer":"TV"}', 0, 'c53', 1802278804441);
INSERT INTO released.events VALUES ('VN3DKP', 4, 1, '{"type":"countdown_ended"}', NULL, NULL, 1802278807444);
INSERT INTO released.events VALUES ('d002890e96078eb0', 1, 1, '{"type":"guessed","seat":0,"country":"AD"}', 0, 'c54', 1802278807453);
INSERT INTO released.league_members VALUES ('87c47e47b271011d074ace53', 1127068718854277790, 1802278800833);
INSERT INTO released.leagues VALUES ('87c47e47b271011d074ace53', 'League', '657fd28c72a70cb04fd3d008');
INSERT INTO released.plays VALUES ('de7280b31a15215e', 'daily/2027-02-10', '"deduction"', 3, '{"kind":"daily","day":"2027-02-10"}', '{"race":false,"deadline":null,"hands":[]}', NULL, 1127068718854277790, 'c0', 1802278800854, 'daily/2027-02-10', 1802329200000, 0, NULL, 0);
INSERT INTO released.plays VALUES ('e86cd076b0fb253b', 'ae15b58de9e243d5a5ae44da', '"deduction"', 2, '{"kind":"free"}', '{"race":false,"deadline":null,"hands":[]}', NULL, 1127068718854277790, 'c19', 1802278801044, NULL, NULL, 0, NULL, 0);
INSERT INTO released.plays VALUES ('13d135d9fb141914', 'f72f3e5f087c41e53fd0136d', '"mystery"', NULL, '{"kind":"free"}', '{"race":false,"deadline":null,"hands":[]}', NULL, 1127068718854277790, 'c23', 1802278801086, NULL, NULL, 0, NULL, 0);
INSERT INTO released.plays VALUES ('bebd7c93569c1566', 'c6ade52f6f12267ca547bae4', '"mystery"', NULL, '{"kind":"free"}', '{"race":false,"deadline":null,"hands":[]}', NULL, 1127068718854277790, 'c28', 1802278801132, NULL, NULL, 0, NULL, 0);
INSERT INTO released.plays VALUES ('e7eb4b1888d072c1', '8d71627cfd150be1e9c9c3ed', '"deduction"', 1, '{"kind":"room","code":"YFNMDD"}', '{"race":false,"deadline":null,"hands":[]}', 'YFNMDD', NULL, NULL, 1802278801180, NULL, NULL, 0, NULL, 0);
INSERT INTO released.plays VALUES ('6152c30b36ee00de', '148cc774fc2e6f7883296e52', '"deduction"', 1, '{"kind":"room","code":"V49KWY"}', '{"race":true,"deadline":null,"hands":[]}', 'V49KWY', NULL, NULL, 1802278804238, NULL, NULL, 0, NULL, 0);
INSERT INTO released.plays VALUES ('b626094fd12d36a9', '148cc774fc2e6f7883296e52', '"deduction"', 1, '{"kind":"room","code":"V49KWY"}', '{"race":true,"deadline":null,"hands":[]}', 'V49KWY', NULL, NULL, 1802278804238, NULL, NULL, 0, NULL, 0);
INSERT INTO released.plays VALUES ('f37d00e2c9eaa106', 'd7612e4986036047eb6cc601', '"deduction"', 1, '{"kind":"room","code":"NFJ4XM"}', '{"race":false,"deadline":null,"hands":[{"cells":[0,4,6,7,9],"holder":0},{"cells":[1,3,8,10,11],"holder":1}]}', 'NFJ4XM', NULL, NULL, 1802278804314, NULL, NULL, 0, NULL, 0);
INSERT INTO released.plays VALUES ('f666878246ed0bd6', '2bcaa17b0be630abe094f7db', '"mystery"', NULL, '{"kind":"room","code":"W7MJRT"}', '{"race":false,"deadline":null,"hands":[]}', 'W7MJRT', NULL, NULL, 1802278804385, NULL, NULL, 0, NULL, 0);
INSERT INTO released.plays VALUES ('d002890e96078eb0', 'cfdc3bdf773f862e0c58db9d', '"mystery"', NULL, '{"kind":"room","code":"VN3DKP"}', '{"race":true,"deadline":null,"hands":[]}', 'VN3DKP', NULL, NULL, 1802278807441, NULL, NULL, 0, NULL, 0);
INSERT INTO released.plays VALUES ('14d63611f0b2e4ee', 'cfdc3bdf773f862e0c58db9d', '"mystery"', NULL, '{"kind":"room","code":"VN3DKP"}', '{"race":true,"deadline":null,"hands":[]}', 'VN3DKP', NULL, NULL, 1802278807441, NULL, NULL, 0, NULL, 0);
INSERT INTO released.results VALUES ('de7280b31a15215e', 1, 158, 0, 0, 1399, 1802278801012);
INSERT INTO released.results VALUES ('13d135d9fb141914', 1, 32, 3, 4, NULL, 1802278801118);
INSERT INTO released.room_members VALUES ('YFNMDD', 0, 1127068718854277790, 'Host');
INSERT INTO released.room_members VALUES ('YFNMDD', 1, 8867287488503503061, 'Zoë <b>');
INSERT INTO released.room_members VALUES ('V49KWY', 0, 1127068718854277790, 'Host');
INSERT INTO released.room_members VALUES ('V49KWY', 1, 8867287488503503061, 'Zoë <b>');
INSERT INTO released.room_members VALUES ('NFJ4XM', 0, 1127068718854277790, 'Host');
INSERT INTO released.room_members VALUES ('NFJ4XM', 1, 8867287488503503061, 'Zoë <b>');
INSERT INTO released.room_members VALUES ('W7MJRT', 0, 1127068718854277790, 'Host');
INSERT INTO released.room_members VALUES ('W7MJRT', 1, 8867287488503503061, 'Zoë <b>');
INSERT INTO released.room_members VALUES ('VN3DKP', 0, 1127068718854277790, 'Host');
INSERT INTO released.room_members VALUES ('VN3DKP', 1, 8867287488503503061, 'Zoë <b>');
INSERT INTO released.rooms VALUES ('YFNMDD', '{"game":"deduction","mode":"coop","seats":8}', 1802278807462, 0, NULL, 0);
INSERT INTO released.rooms VALUES ('V49KWY', '{"game":"deduction","mode":"race","seats":8}', 1802278807462, 0, NULL, 0);
INSERT INTO released.rooms VALUES ('NFJ4XM', '{"game":"deduction","mode":"split","seats":8}', 1802278807462, 0, NULL, 0);
INSERT INTO released.rooms VALUES ('W7MJRT', '{"game":"mystery","mode":"coop","seats":8}', 1802278807462, 0, NULL, 0);
INSERT INTO released.rooms VALUES ('VN3DKP', '{"game":"mystery","mode":"race","seats":8}', 1802278807462, 0, NULL, 0);
INSERT INTO released.sessions VALUES ('9db53b64d2c3bc1ff78287cd50b66ac0ae183e966b46ddf0e9026cdb387e2a3c', 1127068718854277790, 1836838800772);
INSERT INTO released.sessions VALUES ('1be78470f8b010d455d3a7bbc1e19c1160e0c699673fd5f0484f52bbffb161da', 8867287488503503061, 1836838800802);
INSERT INTO released.settings VALUES ('secret', '1402c9c35f81a7b3593cffb72c31b6081b6c420d06881e48cdf6a3bdefe04c15');
INSERT INTO released.settings VALUES ('first_day', '2027-02-10');
INSERT INTO released.settings VALUES ('operator_token', '325a9d166d87859c15d8eb9a7a3c31679ceaa34b1bf39bdad07fdab7500dda66');
INSERT INTO released.standings VALUES ('daily/2027-02-10', 1127068718854277790, 0, -101399, 158);
INSERT INTO released.tallies VALUES ('daily/2027-02-10', 0, -101399, 1);
ALTER TABLE ONLY released.__diesel_schema_migrations
    ADD CONSTRAINT __diesel_schema_migrations_pkey PRIMARY KEY (version);
ALTER TABLE ONLY released.accounts
    ADD CONSTRAINT accounts_email_key UNIQUE (email);
ALTER TABLE ONLY released.accounts
    ADD CONSTRAINT accounts_pkey PRIMARY KEY (id);
ALTER TABLE ONLY released.actions
    ADD CONSTRAINT actions_pkey PRIMARY KEY (id);
ALTER TABLE ONLY released.boards
    ADD CONSTRAINT boards_pkey PRIMARY KEY (id);
ALTER TABLE ONLY released.bulletins
    ADD CONSTRAINT bulletins_pkey PRIMARY KEY (id);
ALTER TABLE ONLY released.chat
    ADD CONSTRAINT chat_pkey PRIMARY KEY (room, seq);
ALTER TABLE ONLY released.codes
    ADD CONSTRAINT codes_pkey PRIMARY KEY (subject);
ALTER TABLE ONLY released.draws
    ADD CONSTRAINT draws_pkey PRIMARY KEY (drawer);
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
ALTER TABLE ONLY released.nodes
    ADD CONSTRAINT nodes_pkey PRIMARY KEY (id);
ALTER TABLE ONLY released.plays
    ADD CONSTRAINT plays_account_command_id_key UNIQUE (account, command_id);
ALTER TABLE ONLY released.plays
    ADD CONSTRAINT plays_pkey PRIMARY KEY (id);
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
ALTER TABLE ONLY released.standings
    ADD CONSTRAINT standings_pkey PRIMARY KEY (account, ranking);
ALTER TABLE ONLY released.tallies
    ADD CONSTRAINT tallies_pkey PRIMARY KEY (ranking, guest, demerit);
CREATE INDEX bulletins_by_time ON released.bulletins USING btree (written_at);
CREATE INDEX chat_by_time ON released.chat USING btree (said_at);
CREATE UNIQUE INDEX first_plays ON released.plays USING btree (account, board) WHERE (superseded = 0);
CREATE INDEX league_members_by_account ON released.league_members USING btree (account);
CREATE INDEX plays_by_board ON released.plays USING btree (board);
CREATE INDEX plays_by_origin ON released.plays USING btree (origin, started_at);
CREATE INDEX plays_by_ranking ON released.plays USING btree (account, ranking);
CREATE INDEX plays_by_room ON released.plays USING btree (room);
CREATE INDEX plays_by_start ON released.plays USING btree (account, started_at);
CREATE INDEX room_members_by_account ON released.room_members USING btree (account);
CREATE INDEX rooms_by_seen_at ON released.rooms USING btree (seen_at);
CREATE INDEX sessions_by_account ON released.sessions USING btree (account);
CREATE INDEX sessions_by_expiry ON released.sessions USING btree (expires_at);
CREATE INDEX standings_in_order ON released.standings USING btree (ranking, guest, demerit, elapsed_ms, account);
ALTER TABLE ONLY released.chat
    ADD CONSTRAINT chat_room_fkey FOREIGN KEY (room) REFERENCES released.rooms(code);
ALTER TABLE ONLY released.codes
    ADD CONSTRAINT codes_account_fkey FOREIGN KEY (account) REFERENCES released.accounts(id);
ALTER TABLE ONLY released.league_members
    ADD CONSTRAINT league_members_account_fkey FOREIGN KEY (account) REFERENCES released.accounts(id);
ALTER TABLE ONLY released.league_members
    ADD CONSTRAINT league_members_league_fkey FOREIGN KEY (league) REFERENCES released.leagues(id);
ALTER TABLE ONLY released.plays
    ADD CONSTRAINT plays_account_fkey FOREIGN KEY (account) REFERENCES released.accounts(id);
ALTER TABLE ONLY released.plays
    ADD CONSTRAINT plays_board_fkey FOREIGN KEY (board) REFERENCES released.boards(id);
ALTER TABLE ONLY released.plays
    ADD CONSTRAINT plays_room_fkey FOREIGN KEY (room) REFERENCES released.rooms(code);
ALTER TABLE ONLY released.results
    ADD CONSTRAINT results_play_fkey FOREIGN KEY (play) REFERENCES released.plays(id);
ALTER TABLE ONLY released.room_members
    ADD CONSTRAINT room_members_account_fkey FOREIGN KEY (account) REFERENCES released.accounts(id);
ALTER TABLE ONLY released.room_members
    ADD CONSTRAINT room_members_room_fkey FOREIGN KEY (room) REFERENCES released.rooms(code);
ALTER TABLE ONLY released.sessions
    ADD CONSTRAINT sessions_account_fkey FOREIGN KEY (account) REFERENCES released.accounts(id);
ALTER TABLE ONLY released.standings
    ADD CONSTRAINT standings_account_fkey FOREIGN KEY (account) REFERENCES released.accounts(id);
