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
        created_at -> BigInt,
    }
}

diesel::table! {
    sessions (token_hash) {
        token_hash -> Text,
        account -> BigInt,
        expires_at -> BigInt,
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
    }
}

diesel::table! {
    chat (room, seq) {
        room -> Text,
        seq -> BigInt,
        seat -> Integer,
        body -> Text,
    }
}

diesel::table! {
    room_members (room, seat) {
        room -> Text,
        seat -> Integer,
        account -> BigInt,
        name -> Text,
    }
}

diesel::table! {
    plays {
        id -> Text,
        board -> Text,
        origin -> Text,
        terms -> Text,
        room -> Nullable<Text>,
        account -> Nullable<BigInt>,
        command_id -> Nullable<Text>,
        started_at -> BigInt,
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
        elapsed_ms -> BigInt,
        mistakes -> Integer,
        hints_used -> Integer,
        finished_at -> BigInt,
    }
}

diesel::joinable!(results -> plays (play));
diesel::allow_tables_to_appear_in_same_query!(plays, results);
diesel::joinable!(sessions -> accounts (account));
diesel::allow_tables_to_appear_in_same_query!(accounts, sessions);
