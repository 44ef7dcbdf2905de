#![no_main]

use sova_fuzz::{parcel, plant};

libfuzzer_sys::fuzz_target!(init: plant(parcel::seeds), |data: &[u8]| parcel::check(data));
