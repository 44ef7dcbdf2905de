#![no_main]

use sova_fuzz::{any_game, plant};

libfuzzer_sys::fuzz_target!(init: plant(any_game::seeds), |data: &[u8]| any_game::check(data));
