//! The built browser client. A release build holds it; a debug build reads it from the checkout.

use rust_embed::{Embed, EmbeddedFile};

#[derive(Embed)]
#[folder = "../client-web/dist"]
struct Built;

pub fn file(path: &str) -> Option<EmbeddedFile> {
    Built::get(path)
}

/// The ids of the client's themes.
pub fn themes() -> Vec<String> {
    let listed = file("themes.json").and_then(|file| serde_json::from_slice::<Vec<String>>(&file.data).ok());
    listed.filter(|ids| !ids.is_empty()).expect("the built client lists its themes; run `make web`")
}
