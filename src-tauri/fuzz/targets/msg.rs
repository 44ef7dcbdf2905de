#![no_main]

use sova_fuzz::{game_data, plant};

libfuzzer_sys::fuzz_target!(init: plant(game_data::msg_seeds), |data: &[u8]| game_data::check_msg(data));
