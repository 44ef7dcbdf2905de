//! Translation projects: store, checks, exchange and installer.
