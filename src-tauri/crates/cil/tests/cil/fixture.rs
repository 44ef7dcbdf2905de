//! A small assembly, built field by field.

use sova_cil::Assembly;

pub const TEXT_AT: usize = 0x200;
const TEXT_ADDRESS: u32 = 0x2000;
const CLI_HEADER_LEN: usize = 72;
pub const VERSION_ID: [u8; 16] = [0xC3; 16];
pub const FIELD_TOKEN: u32 = 0x0400_0001;

fn words(values: &[u16]) -> Vec<u8> {
    values.iter().flat_map(|value| value.to_le_bytes()).collect()
}

fn dwords(values: &[u32]) -> Vec<u8> {
    values.iter().flat_map(|value| value.to_le_bytes()).collect()
}

fn padded(mut bytes: Vec<u8>, to: usize) -> Vec<u8> {
    bytes.resize(bytes.len().next_multiple_of(to), 0);
    bytes
}

fn tiny(code: &[u8]) -> Vec<u8> {
    [&[(code.len() as u8) << 2 | 2], code].concat()
}

fn fat(code: &[u8], handler: bool) -> Vec<u8> {
    let header = [words(&[if handler { 0x300B } else { 0x3003 }, 8]), dwords(&[code.len() as u32, 0])].concat();
    let table = if handler { [&[1, 16, 0, 0], &[0xEE; 12][..]].concat() } else { Vec::new() };
    [header, padded(code.to_vec(), 4), table].concat()
}

/// `Game.Menu` has `Label` twice, `Key`, which shares the first `Label`'s body, `Guarded`, which has an exception
/// table, and `get_Wrap`. Its nested `Page` has `Title`.
pub fn assembly() -> Vec<u8> {
    let mut literals = vec![0];
    let mut ldstr = |text: &str| {
        let token = 0x7000_0000 | literals.len() as u32;
        let utf16 = words(&text.encode_utf16().collect::<Vec<_>>());
        literals.extend([&[utf16.len() as u8 + 1], &utf16[..], &[0]].concat());
        [&[0x72], &token.to_le_bytes()[..]].concat()
    };
    let (on, off, title) = (ldstr("ON"), ldstr("OFF"), ldstr("Сова 🦉"));
    let ret = [0x2A];
    // Operands full of 0x72 catch a reader that scans for the opcode rather than walking the code.
    let decoys = [&[0x21][..], &[0x72; 8], &[0x45, 1, 0, 0, 0], &[0x72; 4], &[0xFE, 0x0C, 0x72, 0x72]].concat();
    let bodies = [
        tiny(&[&on[..], &ret].concat()),
        fat(&[&decoys[..], &off, &on, &ret].concat(), false),
        fat(&[&off[..], &ret].concat(), true),
        tiny(&[&[0x02, 0x7B][..], &FIELD_TOKEN.to_le_bytes(), &ret].concat()),
        tiny(&[&title[..], &ret].concat()),
    ];
    let mut text = vec![0; CLI_HEADER_LEN];
    let addresses = bodies.map(|body| {
        let address = TEXT_ADDRESS + text.len() as u32;
        text.extend(padded(body, 4));
        address
    });

    let mut names = vec![0];
    let mut name = |text: &str| {
        names.extend([text.as_bytes(), &[0]].concat());
        (names.len() - text.len() - 1) as u16
    };
    let module = words(&[0, name("Game.dll"), 1, 0, 0]);
    // Flags, name, namespace, base type, first field, first method.
    let types = [words(&[0, 0, name("Menu"), name("Game"), 0, 1, 1]), words(&[0, 0, name("Page"), 0, 0, 2, 6])];
    let field = words(&[0, name("wrap"), 0]);
    let methods = [("Label", 0), ("Label", 1), ("Key", 0), ("Guarded", 2), ("get_Wrap", 3), ("Title", 4)]
        // Address, implementation flags, flags, name, signature, first parameter.
        .map(|(text, body)| [dwords(&[addresses[body]]), words(&[0, 0, name(text), 0, 1])].concat());
    let present: u64 = 1 | 1 << 0x02 | 1 << 0x04 | 1 << 0x06 | 1 << 0x29;
    let head = [&[0, 0, 0, 0, 2, 0, 0, 1][..], &present.to_le_bytes(), &[0; 8], &dwords(&[1, 2, 1, 6, 1])].concat();
    let tables = [head, module, types.concat(), field, methods.concat(), words(&[2, 1])].concat();

    // `#US` comes before the names, so that its growth moves another stream.
    let streams = [("#~", tables), ("#US", literals), ("#Strings", names), ("#GUID", VERSION_ID.to_vec())];
    let mut root = [b"BSJB".to_vec(), words(&[1, 1]), dwords(&[0, 4]), b"v4\0\0".to_vec(), words(&[0, 4])].concat();
    let (headers_len, mut data) = (root.len() + 12 + 12 + 20 + 16, Vec::new());
    for (name, bytes) in streams {
        let bytes = padded(bytes, 4);
        root.extend(dwords(&[(headers_len + data.len()) as u32, bytes.len() as u32]));
        root.extend(padded([name.as_bytes(), &[0]].concat(), 4));
        data.extend(bytes);
    }
    root.extend(data);
    let cli_header = dwords(&[CLI_HEADER_LEN as u32, 0x5_0002, TEXT_ADDRESS + text.len() as u32, root.len() as u32]);
    text[..cli_header.len()].copy_from_slice(&cli_header);
    text.extend(root);
    image(padded(text, 0x200))
}

fn image(text: Vec<u8>) -> Vec<u8> {
    let len = text.len() as u32;
    let mut optional = [0; 56];
    optional[0] = 0x10B; // PE32
    optional[8..10].copy_from_slice(&[0x2000, 0x200]); // section and file alignment
    optional[14..16].copy_from_slice(&[0x6000, 0x200]); // size of the image and of the headers
    optional[23] = 16; // data directories
    optional[52..54].copy_from_slice(&[TEXT_ADDRESS, CLI_HEADER_LEN as u32]);
    let headers = [
        [b"MZ".to_vec(), vec![0; 58], dwords(&[64])].concat(),
        // Machine, sections, time and symbols, size of the optional header, flags.
        [b"PE\0\0".to_vec(), words(&[0x14C, 2]), vec![0; 12], words(&[224, 0x2102])].concat(),
        dwords(&optional),
        // Size and address in memory, size and offset in the file, relocations and line numbers, flags.
        [b".text\0\0\0".to_vec(), dwords(&[len, TEXT_ADDRESS, len, TEXT_AT as u32, 0, 0, 0, 0x6000_0020])].concat(),
        [b".reloc\0\0".to_vec(), dwords(&[12, 0x4000, 0x200, TEXT_AT as u32 + len, 0, 0, 0, 0x4200_0040])].concat(),
    ];
    [padded(headers.concat(), TEXT_AT), text, vec![0xAB; 0x200]].concat()
}

/// Every literal, as `Type::Method+offset text`.
pub fn listing(file: &[u8]) -> sova_cil::Result<Vec<String>> {
    let assembly = Assembly::parse(file)?;
    let mut lines = Vec::new();
    for method in assembly.methods()? {
        lines.extend(assembly.literals(&method)?.iter().map(|it| format!("{method}+{} {}", it.offset, it.text())));
    }
    Ok(lines)
}
