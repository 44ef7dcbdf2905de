//! The games that Sova translates.
