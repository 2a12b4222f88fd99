//! Generates what the client must never write by hand: wire types, wasm bindings and test states.

mod boards;
mod samples;
mod states;
mod tutorial;

use std::error::Error;
use std::fs;
use std::path::Path;

use hunchless_engine::generator::Seed;
use hunchless_engine::{help, mystery};
use hunchless_schema::wire;
use ts_rs::TS;

type Outcome = Result<(), Box<dyn Error>>;

const USAGE: &str = "usage: hunchless-codegen types FOLDER | schema | bindings WASM FOLDER NAME \
    | riddles | states | boards | samples | tutorial";

fn main() -> Outcome {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["types", folder] => types(Path::new(folder)),
        ["schema"] => schema(),
        ["bindings", wasm, folder, name] => bindings(Path::new(wasm), Path::new(folder), name),
        ["riddles"] => riddles(),
        ["states"] => states::print(),
        ["boards"] => boards::print(),
        ["samples"] => samples::print(),
        ["tutorial"] => tutorial::print(),
        _ => Err(USAGE.into()),
    }
}

/// The root types of the wire protocol. Each field's name is its key in the JSON Schema.
#[derive(TS, schemars::JsonSchema)]
#[expect(dead_code, reason = "only its description is used")]
struct Protocol {
    request: wire::Request,
    message: wire::Message,
    refusal: wire::Refusal,
    new_guest: wire::NewGuest,
    signed_in: wire::SignedIn,
    me: wire::Me,
    calendar: wire::Calendar,
    replay: wire::Replay,
    reviewed_play: wire::ReviewedPlay,
    rename: wire::Rename,
    new_room: wire::NewRoom,
    room_created: wire::RoomCreated,
    matchmaking: wire::Matchmaking,
    playing_now: wire::PlayingNow,
    own_rooms: wire::OwnRooms,
    room_results: wire::RoomResults,
    code_request: wire::CodeRequest,
    code_sent: wire::CodeSent,
    verify: wire::Verify,
    link_code: wire::LinkCode,
    link_claim: wire::LinkClaim,
    league_preview: wire::LeaguePreview,
    sign_out: wire::SignOut,
    deletion: wire::Deletion,
    export: wire::Export,
    done: wire::Done,
    paging: wire::Paging,
    history: wire::History,
    statistics: wire::Statistics,
    ranking_choice: wire::RankingChoice,
    ranking: wire::Ranking,
    new_league: wire::NewLeague,
    invite: wire::Invite,
    leagues: wire::Leagues,
    status: wire::Status,
    new_board: wire::NewBoard,
    redesign: wire::Redesign,
    upload: wire::Upload,
    board_created: wire::BoardCreated,
    closing: wire::Closing,
    own_boards: wire::OwnBoards,
    board_link: wire::BoardLink,
    ghosts: wire::Ghosts,
    link_results: wire::LinkResults,
    board_choice: wire::BoardChoice,
    seen_by: wire::SeenBy,
    new_report: wire::NewReport,
    site: wire::Site,
    arrival: wire::Arrival,
}

/// The roots of the admin API, which only the console needs.
#[derive(TS)]
#[expect(dead_code, reason = "only its description is used")]
struct AdminApi(
    wire::Overview,
    wire::RoomFile,
    wire::LogPage,
    wire::Flip,
    wire::Ban,
    wire::NewName,
    wire::Actions,
    wire::Activity,
    wire::Timeline,
    wire::FoundPlayers,
    wire::PlayerFile,
    wire::Bans,
    wire::Changed,
    wire::Reports,
    wire::ReportCount,
    wire::Resolution,
);

/// Writes one TypeScript file per type, and an index of them.
fn types(folder: &Path) -> Outcome {
    // Every 64-bit number on the wire is a count of milliseconds, which a double holds exactly.
    let config = ts_rs::Config::new().with_large_int("number").with_out_dir(folder);
    Protocol::export_all(&config)?;
    AdminApi::export_all(&config)?;
    // These are flattened into others, so the walk from the roots does not name them.
    wire::Command::export_all(&config)?;
    wire::Accepted::export_all(&config)?;
    wire::Order::export_all(&config)?;
    wire::Bar::export_all(&config)?;
    wire::Deed::export_all(&config)?;
    mystery::Feedback::export_all(&config)?;
    hunchless_engine::studio::Labels::export_all(&config)?;
    // These come from the engine in the browser.
    help::Inspection::export_all(&config)?;
    help::Line::export_all(&config)?;
    let mut lines = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        if name != "index" {
            lines.push(format!("export type {{ {name} }} from \"./{name}\";\n"));
        }
    }
    lines.sort();
    Ok(fs::write(folder.join("index.ts"), lines.concat())?)
}

fn schema() -> Outcome {
    println!("{:#}", schemars::schema_for!(Protocol).as_value());
    Ok(())
}

/// Prints the hints of every country, one country per line, for the tests of their wording.
fn riddles() -> Outcome {
    let mut rng = Seed::from(0).rng();
    for country in mystery::Country::all() {
        println!("{}", serde_json::to_string(&mystery::Riddle::about(country, &mut rng))?);
    }
    Ok(())
}

fn bindings(wasm: &Path, folder: &Path, name: &str) -> Outcome {
    let mut bindgen = wasm_bindgen_cli_support::Bindgen::new();
    bindgen.input_path(wasm).out_name(name).typescript(true).omit_default_module_path(true).web(true)?;
    Ok(bindgen.remove_name_section(true).remove_producers_section(true).generate(folder)?)
}
