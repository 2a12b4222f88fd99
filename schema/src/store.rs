//! The tables, and the migrations that make them on SQLite and on Postgres alike.

use diesel_migrations::{EmbeddedMigrations, embed_migrations};

pub const MIGRATIONS: EmbeddedMigrations = embed_migrations!();

diesel::table! {
    settings (name) {
        name -> Text,
        value -> Text,
    }
}

diesel::table! {
    accounts {
        id -> BigInt,
        name -> Nullable<Text>,
        email -> Nullable<Text>,
        banned -> Integer,
        created_at -> BigInt,
    }
}

diesel::table! {
    sessions (token_hash) {
        token_hash -> Text,
        account -> BigInt,
        expires_at -> BigInt,
        code_spent_at -> Nullable<BigInt>,
    }
}

diesel::table! {
    ended_sessions (token_hash) {
        token_hash -> Text,
        cause -> Text,
        ended_at -> BigInt,
    }
}

diesel::table! {
    codes (subject) {
        subject -> Text,
        hash -> Text,
        tries -> Integer,
        account -> Nullable<BigInt>,
        expires_at -> BigInt,
    }
}

diesel::table! {
    mailed_codes (mailbox, number) {
        mailbox -> Text,
        number -> BigInt,
        network -> Text,
        short_hash -> Text,
        long_hash -> Text,
        own_tries -> Integer,
        other_tries -> Integer,
        used -> Integer,
        short_expires_at -> BigInt,
        expires_at -> BigInt,
    }
}

diesel::table! {
    hits (subject, number) {
        subject -> Text,
        number -> BigInt,
        expires_at -> BigInt,
    }
}

diesel::table! {
    bulletins {
        id -> BigInt,
        body -> Text,
        written_at -> BigInt,
    }
}

diesel::table! {
    boards {
        id -> Text,
        version -> Integer,
        body -> Text,
        created_at -> BigInt,
    }
}

diesel::table! {
    rooms (code) {
        code -> Text,
        setup -> Text,
        seen_at -> BigInt,
        closed -> Integer,
        owner -> Nullable<Text>,
        epoch -> BigInt,
        log_state -> Integer,
        language -> Nullable<Text>,
    }
}

diesel::table! {
    chat (room, seq) {
        room -> Text,
        seq -> BigInt,
        seat -> Integer,
        body -> Text,
        said_at -> BigInt,
        team -> Nullable<Integer>,
    }
}

diesel::table! {
    room_members (room, seat) {
        room -> Text,
        seat -> Integer,
        account -> Nullable<BigInt>,
        name -> Text,
        has_left -> Integer,
    }
}

diesel::table! {
    plays {
        id -> Text,
        board -> Text,
        game -> Text,
        level -> Nullable<Integer>,
        origin -> Text,
        terms -> Text,
        room -> Nullable<Text>,
        account -> Nullable<BigInt>,
        command_id -> Nullable<Text>,
        started_at -> BigInt,
        ranking -> Nullable<Text>,
        counts_until -> Nullable<BigInt>,
        superseded -> Integer,
        owner -> Nullable<Text>,
        epoch -> BigInt,
        log_state -> Integer,
    }
}

diesel::table! {
    events (log, seq) {
        log -> Text,
        seq -> BigInt,
        version -> Integer,
        body -> Text,
        seat -> Nullable<Integer>,
        command_id -> Nullable<Text>,
        written_at -> BigInt,
    }
}

diesel::table! {
    results (play) {
        play -> Text,
        solved -> Integer,
        elapsed_ms -> BigInt,
        mistakes -> Integer,
        hints_used -> Integer,
        score -> Nullable<Integer>,
        finished_at -> BigInt,
    }
}

diesel::table! {
    standings (account, ranking) {
        ranking -> Text,
        account -> BigInt,
        guest -> Integer,
        demerit -> Integer,
        elapsed_ms -> BigInt,
    }
}

diesel::table! {
    tallies (ranking, guest, demerit) {
        ranking -> Text,
        guest -> Integer,
        demerit -> Integer,
        players -> Integer,
    }
}

diesel::table! {
    leagues {
        id -> Text,
        name -> Text,
        invite -> Text,
    }
}

diesel::table! {
    league_members (league, account) {
        league -> Text,
        account -> BigInt,
        joined_at -> BigInt,
    }
}

diesel::table! {
    draws (drawer) {
        drawer -> Text,
        recent -> Text,
    }
}

diesel::table! {
    nodes {
        id -> Text,
        expires_at -> BigInt,
    }
}

diesel::table! {
    actions {
        id -> BigInt,
        what -> Text,
        done_by -> Text,
        done_at -> BigInt,
        player -> Nullable<Text>,
    }
}

diesel::table! {
    links {
        id -> Text,
        board -> Text,
        account -> BigInt,
        made -> Integer,
        chose_solution -> Integer,
        closes_at -> Nullable<BigInt>,
        created_at -> BigInt,
    }
}

diesel::table! {
    entries (link, account) {
        link -> Text,
        account -> BigInt,
        play -> Text,
        run -> Nullable<Text>,
        removed -> Integer,
        started_at -> BigInt,
    }
}

diesel::table! {
    board_texts (board) {
        board -> Text,
        version -> Integer,
        body -> Text,
    }
}

diesel::table! {
    sightings (account, board) {
        account -> BigInt,
        board -> Text,
        round -> Nullable<Text>,
        seen_at -> BigInt,
        kept_streak -> Integer,
    }
}

diesel::table! {
    public_rooms (room) {
        room -> Text,
        game -> Text,
        open_until -> BigInt,
        expected -> Integer,
        playing -> Integer,
        counted_until -> BigInt,
    }
}

diesel::table! {
    public_runs (play) {
        play -> Text,
        game -> Text,
        board -> Text,
        started_at -> BigInt,
    }
}

diesel::table! {
    reports {
        id -> Text,
        kind -> Text,
        subject -> BigInt,
        name -> Text,
        reporter -> Nullable<BigInt>,
        reason -> Nullable<Text>,
        room -> Nullable<Text>,
        link -> Nullable<Text>,
        words -> Nullable<Text>,
        made_at -> BigInt,
        resolved -> Integer,
    }
}

diesel::table! {
    report_lines (report, seq) {
        report -> Text,
        seq -> BigInt,
        account -> BigInt,
        name -> Text,
        body -> Text,
        said_at -> BigInt,
        in_team -> Integer,
        reported -> Integer,
    }
}

diesel::table! {
    bans (account) {
        account -> BigInt,
        changed_at -> BigInt,
        lifted -> Integer,
    }
}

diesel::table! {
    daily_activity (day) {
        day -> Text,
        players -> Integer,
        returning_players -> Integer,
        games -> Integer,
    }
}

diesel::joinable!(bans -> accounts (account));
diesel::joinable!(board_texts -> boards (board));
diesel::joinable!(entries -> accounts (account));
diesel::joinable!(links -> accounts (account));
diesel::joinable!(links -> boards (board));
diesel::joinable!(league_members -> accounts (account));
diesel::joinable!(public_rooms -> rooms (room));
diesel::joinable!(results -> plays (play));
diesel::joinable!(room_members -> accounts (account));
diesel::joinable!(room_members -> rooms (room));
diesel::joinable!(sessions -> accounts (account));
diesel::allow_tables_to_appear_in_same_query!(
    accounts,
    bans,
    board_texts,
    boards,
    chat,
    entries,
    events,
    league_members,
    leagues,
    links,
    plays,
    public_rooms,
    report_lines,
    reports,
    results,
    room_members,
    rooms,
    sessions,
    sightings
);
