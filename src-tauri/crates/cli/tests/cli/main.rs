//! The `sova` binary, run as a user runs it.

mod main_job;
