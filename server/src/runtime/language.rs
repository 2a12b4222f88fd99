//! Language tags, as browsers and people write them.

/// The `pt` of `pt-BR` or `PT_br`.
pub fn primary_language(tag: &str) -> String {
    tag.trim().split(['-', '_']).next().unwrap_or_default().to_ascii_lowercase()
}
