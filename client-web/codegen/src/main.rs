//! Generates what the client must never write by hand: wire types, wasm bindings and test states.

mod samples;
mod states;
mod tutorial;

use std::error::Error;
use std::fs;
use std::path::Path;

use hunchless_engine::help;
use hunchless_engine::room::Setup;
use hunchless_schema::wire;
use ts_rs::TS;

type Outcome = Result<(), Box<dyn Error>>;

fn main() -> Outcome {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["types", folder] => types(Path::new(folder)),
        ["schema"] => schema(),
        ["bindings", wasm, folder] => bindings(Path::new(wasm), Path::new(folder)),
        ["states"] => states::print(),
["samples"] => samples::print(),
["tutorial"] => tutorial::print(),
        _ => Err("usage: hunchless-codegen types FOLDER | schema | bindings WASM FOLDER | states | samples | tutorial".into()),
    }
}

/// The roots of everything on the wire, each under the name of its place.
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
    rename: wire::Rename,
    setup: Setup,
    room_created: wire::RoomCreated,
}

/// Writes one TypeScript file a type, and an index of them.
fn types(folder: &Path) -> Outcome {
    // Every 64-bit number on the wire is a count of milliseconds, which a double holds exactly.
    let config = ts_rs::Config::new().with_large_int("number").with_out_dir(folder);
    Protocol::export_all(&config)?;
    // These are flattened into others, so the walk from the roots does not name them.
    wire::Command::export_all(&config)?;
    wire::Accepted::export_all(&config)?;
    wire::Order::export_all(&config)?;
    wire::Deed::export_all(&config)?;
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

fn bindings(wasm: &Path, folder: &Path) -> Outcome {
    let mut bindgen = wasm_bindgen_cli_support::Bindgen::new();
    bindgen.input_path(wasm).out_name("engine").typescript(true).omit_default_module_path(true).web(true)?;
    Ok(bindgen.remove_name_section(true).remove_producers_section(true).generate(folder)?)
}
