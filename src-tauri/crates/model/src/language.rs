//! Language tags.

/// The language part of a tag such as `uk`, `pt-BR` or `uk_UA`.
pub fn base_language(tag: &str) -> String {
    tag.trim().split(['-', '_', '@']).next().unwrap_or(tag).to_ascii_lowercase()
}

/// Whether two tags name one language, whatever their regions: `uk`, `uk-UA` and `UK_ua` do.
pub fn same_language(one: &str, other: &str) -> bool {
    base_language(one) == base_language(other)
}
