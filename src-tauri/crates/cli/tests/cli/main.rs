//! The `sova` binary, run as a user runs it.

mod limits;
mod main_job;
mod release;
mod shell;
