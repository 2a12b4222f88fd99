//! The built browser client. A release build holds it; a debug build reads it from the checkout.

use rust_embed::{Embed, EmbeddedFile};

#[derive(Embed)]
#[folder = "../client-web/dist"]
struct Built;

pub fn file(path: &str) -> Option<EmbeddedFile> {
    Built::get(path)
}
