//! Method bodies: the header, the instructions and the exception tables (ECMA-335 II.25.4 and partition III).

use std::ops::Range;

use crate::cursor::Cursor;
use crate::{Region, Result};

const FORMAT: u8 = 0b11;
const TINY: u8 = 0b10;
const FAT: u8 = 0b11;
const MAX_TINY_CODE: usize = 63;
const FAT_HEADER_LEN: usize = 12;
const FAT_CODE_LEN_AT: usize = 4;
const MORE_SECTIONS: u16 = 0x08;
const SECTION_IS_FAT: u32 = 0x40;
const ANOTHER_SECTION: u32 = 0x80;

const SWITCH: u8 = 0x45;
const LDSTR: u8 = 0x72;
const TWO_BYTE_OPCODE: u8 = 0xFE;

pub(crate) struct Body<'a> {
    /// The whole body in the file: header, code and exception tables.
    pub extent: Range<usize>,
    pub code: Cursor<'a>,
}

impl<'a> Body<'a> {
    pub fn parse(start: Cursor<'a>) -> Result<Self> {
        let first = start.at(0)?.u8()?;
        let (flags, header_len, code_len) = match first & FORMAT {
            TINY => (0, 1, first as usize >> 2),
            FAT => {
                let flags = start.at(0)?.u16()?;
                (flags, FAT_HEADER_LEN.max(4 * (flags as usize >> 12)), start.at(FAT_CODE_LEN_AT)?.size()?)
            }
            _ => return Err(start.damaged()),
        };
        let code = start.window(header_len, code_len, Region::Code)?;
        let mut len = header_len + code_len;
        let mut more = flags & MORE_SECTIONS != 0;
        while more {
            len = len.next_multiple_of(4);
            let head = start.at(len)?.u32()?;
            let section_len = if head & SECTION_IS_FAT != 0 { head >> 8 } else { head >> 8 & 0xFF };
            len += (section_len as usize).max(4);
            more = head & ANOTHER_SECTION != 0;
        }
        Ok(Self { extent: start.position()..start.at(len)?.position(), code })
    }

    pub fn header_len(&self) -> usize {
        self.code.position() - self.extent.start
    }

    /// A whole body with no locals and no handlers, or `None` if the code is too long for that form.
    pub fn tiny(code: &[u8]) -> Option<Vec<u8>> {
        (code.len() <= MAX_TINY_CODE).then(|| [&[(code.len() as u8) << 2 | TINY], code].concat())
    }

    /// Walks every instruction, and calls `found` with the IL offset and the token of each `ldstr`.
    pub fn each_ldstr(&self, mut found: impl FnMut(usize, u32) -> Result<()>) -> Result<()> {
        let mut code = self.code;
        while !code.rest().is_empty() {
            let instruction = code;
            let operand = match code.u8()? {
                LDSTR => {
                    found(instruction.position() - self.code.position(), code.u32()?)?;
                    Some(0)
                }
                SWITCH => Some(code.size()?.saturating_mul(4)),
                TWO_BYTE_OPCODE => long_operand_len(code.u8()?),
                opcode => operand_len(opcode),
            };
            code.bytes(operand.ok_or_else(|| instruction.damaged())?)?;
        }
        Ok(())
    }
}

/// The size of a one-byte opcode's operand, or `None` for a byte that is no opcode.
fn operand_len(opcode: u8) -> Option<usize> {
    Some(match opcode {
        0x24 | 0x77 | 0x78 | 0xA6..=0xB2 | 0xBB..=0xC1 | 0xC4 | 0xC5 | 0xC7..=0xCF | 0xE1.. => return None,
        // Short argument and local numbers, ldc.i4.s, short branches, leave.s.
        0x0E..=0x13 | 0x1F | 0x2B..=0x37 | 0xDE => 1,
        // ldc.i4, ldc.r4, long branches, leave.
        0x20 | 0x22 | 0x38..=0x44 | 0xDD => 4,
        // Tokens of methods, fields and types.
        0x27..=0x29 | 0x6F..=0x75 | 0x79 | 0x7B..=0x81 | 0x8C | 0x8D | 0x8F | 0xA3..=0xA5 | 0xC2 | 0xC6 | 0xD0 => 4,
        // ldc.i8, ldc.r8.
        0x21 | 0x23 => 8,
        _ => 0,
    })
}

/// The same for the second byte of an opcode that starts with 0xFE.
fn long_operand_len(opcode: u8) -> Option<usize> {
    Some(match opcode {
        0x08 | 0x10 | 0x1B | 0x1F.. => return None,
        // unaligned., no.
        0x12 | 0x19 => 1,
        // Long argument and local numbers.
        0x09..=0x0E => 2,
        // ldftn, ldvirtftn, initobj, constrained., sizeof.
        0x06 | 0x07 | 0x15 | 0x16 | 0x1C => 4,
        _ => 0,
    })
}
