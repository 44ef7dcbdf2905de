use proptest::collection::vec;
use proptest::prelude::*;
use sova_unity::{Cursor, Error, build, class};

use crate::scratch::{OnDisk, exercise, filler};

const UNITY: &str = "2020.3.45f1";
const BLOCK: usize = 128 << 10;

fn cab(sizes: &[usize]) -> Vec<u8> {
    let objects: Vec<_> = (1..).zip(sizes).map(|(id, &size)| (id, class::FONT, filler(id as u32, size))).collect();
    build::serialized_file(UNITY, 22, &objects)
}

/// The plain size and the stored bytes of each block, in a bundle of format 7 with a plain table in front.
fn blocks(bundle: &[u8]) -> Vec<(usize, &[u8])> {
    let mut data = Cursor::at(bundle, 64 + Cursor::at(bundle, 38).u32_be().unwrap() as usize);
    let mut table = Cursor::at(bundle, 64 + 16);
    let mut block = |table: &mut Cursor| {
        let (plain, stored, _) = (table.u32_be().unwrap(), table.u32_be().unwrap(), table.u16_be().unwrap());
        (plain as usize, data.take(stored as usize).unwrap())
    };
    (0..table.u32_be().unwrap()).map(|_| block(&mut table)).collect()
}

#[test]
fn every_layout_of_the_header_is_rewritten() {
    let (first, second) = (cab(&[100, 200_000, 30]), cab(&[50]));
    let entries = [("CAB-a", &first[..]), ("CAB-a.resS", b"streamed"), ("CAB-b", &second[..])];
    for (version, format, flags) in
        [("5.6.1p4", 6, 0), ("5.6.1p4", 6, 0x80), (UNITY, 7, 0), (UNITY, 7, 0x80), (UNITY, 8, 0x200), (UNITY, 8, 0x280)]
    {
        let stock = [build::bundle_with(version, format, flags, &entries), b"signature".to_vec()].concat();
        let file = OnDisk::open(&stock).unwrap();
        assert_eq!(file.container.entries(), ["CAB-a", "CAB-b"]);
        assert_eq!(file.rewrite("CAB-a", &[(1, filler(1, 100))]).unwrap(), stock);

        let bytes = file.rewrite("CAB-a", &[(1, filler(9, 70_001))]).unwrap();
        let written = OnDisk::open(&bytes).unwrap();
        let mut expected = file.contents("CAB-a");
        expected.insert(1, filler(9, 70_001));
        assert!(written.contents("CAB-a") == expected, "format {format}, flags {flags:#x}");
        assert_eq!(written.contents("CAB-b"), file.contents("CAB-b"));
        assert!(bytes.ends_with(b"signature"));
    }
}

#[test]
fn blocks_are_uniform_and_unchanged_ones_keep_their_bytes() {
    let mut stock = build::bundle(UNITY, &[("CAB", &cab(&[4 * BLOCK, 1000, BLOCK]))]);
    // Another compressor's work: the same content in other bytes. A stream of only literals is such a block.
    let plain = cab(&[4 * BLOCK, 1000, BLOCK])[BLOCK..2 * BLOCK].to_vec();
    let literals = [vec![0xF0], vec![255; (BLOCK - 15) / 255], vec![((BLOCK - 15) % 255) as u8], plain].concat();
    let old = blocks(&stock)[1].1;
    let start = old.as_ptr() as usize - stock.as_ptr() as usize;
    stock.splice(start..start + old.len(), literals.clone());
    stock[64 + 20 + 10 + 4..][..4].copy_from_slice(&(literals.len() as u32).to_be_bytes());
    let size = stock.len() as u64;
    stock[30..38].copy_from_slice(&size.to_be_bytes());
    let file = OnDisk::open(&stock).unwrap();

    let mut touched = filler(1, 4 * BLOCK);
    touched[3 * BLOCK] ^= 1;
    for edit in [(2, filler(7, 5000)), (1, touched)] {
        let written = file.rewrite("CAB", &[edit]).unwrap();
        let blocks = blocks(&written);
        assert!(blocks[1].1 == literals);
        assert!(blocks[..blocks.len() - 1].iter().all(|(plain, _)| *plain == BLOCK));
    }
}

#[test]
fn bad_bundles_are_refused_by_cause() {
    let good = build::bundle(UNITY, &[("CAB", &cab(&[5000]))]);
    let refusal = |at: usize, bytes: &[u8]| {
        let edited = [&good[..at], bytes, &good[at + bytes.len()..]].concat();
        exercise(&edited).unwrap_err().to_string()
    };
    assert!(matches!(OnDisk::open(&good[..good.len() - 1]).err(), Some(Error::Truncated { .. })));
    assert!(refusal(11, &[9]).contains("bundle format 9"));
    assert!(refusal(48, &[0x04]).contains("encrypted"));
    assert!(refusal(64 + 20, &[0xFF]).contains("claims to hold"));
    assert!(refusal(64 + 16, &[0x7F]).contains("more than the remaining"));
    assert!(refusal(good.len() - 40, &[0xFF; 40]).contains("does not unpack"));
}

#[test]
fn blocks_that_would_unpack_to_over_512_mib_together_are_refused_unread() {
    const LZMA: u8 = 1;
    // Noise is stored at its full size, which LZMA could make hundreds of mebibytes of.
    let noise: Vec<u8> =
        (0..4 * BLOCK as u64).map(|at| at.pow(3).wrapping_mul(0x9E37_79B9_7F4A_7C15).to_be_bytes()[0]).collect();
    let mut bytes = build::bundle(UNITY, &[("CAB", &noise)]);
    let mut claim = |block: usize, size: u32| {
        let row = &mut bytes[64 + 20 + 10 * block..][..10];
        row[..4].copy_from_slice(&size.to_be_bytes());
        row[9] = LZMA;
        OnDisk::open(&bytes).err().map(|error| error.to_string())
    };
    assert!((0..4).all(|block| claim(block, 128 << 20).is_none()));
    assert!(claim(3, (128 << 20) + 1).unwrap().contains("the limit is 512 MiB"));
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(24))]

    #[test]
    fn only_the_replaced_object_changes(sizes in vec(0..2 * BLOCK, 1..4), which in 0usize..4, size in 0..3 * BLOCK) {
        let file = OnDisk::open(&build::bundle(UNITY, &[("CAB", &cab(&sizes))])).unwrap();
        let edit = ((which % sizes.len()) as i64 + 1, filler(77, size));
        let written = OnDisk::open(&file.rewrite("CAB", std::slice::from_ref(&edit)).unwrap()).unwrap();
        let mut expected = file.contents("CAB");
        expected.extend([edit]);
        prop_assert!(written.contents("CAB") == expected);
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(1500))]

    #[test]
    fn a_damaged_bundle_is_refused_or_rebuilds_exactly(flags in 0u32..4, hits in vec((any::<usize>(), any::<u8>()), 1..4)) {
        let flags = [0, 0x80, 0x200, 0x280][flags as usize];
        let mut bytes = build::bundle_with(UNITY, 8, flags, &[("CAB", &cab(&[40, 9])), ("CAB.resS", b"data")]);
        for (at, byte) in hits {
            let at = at % bytes.len();
            bytes[at] = byte;
        }
        let outcome = exercise(&bytes);
        prop_assert!(!matches!(outcome, Err(Error::Io(_))), "{outcome:?}");
    }
}
