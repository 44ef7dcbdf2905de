//! The PE image around the metadata: where an address lies in the file, and how the file grows.

use std::mem::offset_of;

use object::LittleEndian as LE;
use object::pe::{
    self, ImageCor20Header, ImageDataDirectory, ImageDosHeader, ImageNtHeaders32, ImageNtHeaders64,
    ImageOptionalHeader32, ImageSectionHeader,
};
use object::read::pe::{ImageNtHeaders, ImageOptionalHeader, SectionTable, optional_header_magic};

use crate::cursor::{Cursor, put_u32};
use crate::{Error, Obstacle, Region, Result};

const PE32_PLUS: u16 = 0x20B;
const SECTION_READABLE_DATA: u32 = 0x4000_0040;
const SECTION_DISCARDABLE: u32 = 0x0200_0000;
/// The largest file alignment that the PE format allows.
const MAX_FILE_ALIGNMENT: usize = 0x1_0000;
/// How much zero-filled memory at the end of the last section we are willing to spell out in the file.
const MAX_ZERO_FILL: usize = 16 << 20;

pub(crate) struct Image<'a> {
    pub file: &'a [u8],
    sections: SectionTable<'a>,
    file_alignment: usize,
    section_alignment: usize,
    optional_header_at: usize,
    directories_at: usize,
    sections_at: usize,
    cli_header: u32,
}

impl<'a> Image<'a> {
    pub fn parse(file: &'a [u8]) -> Result<Self> {
        match optional_header_magic(file)? {
            PE32_PLUS => Self::parse_as::<ImageNtHeaders64>(file),
            _ => Self::parse_as::<ImageNtHeaders32>(file),
        }
    }

    fn parse_as<Headers: ImageNtHeaders>(file: &'a [u8]) -> Result<Self> {
        let headers_at = ImageDosHeader::parse(file)?.nt_headers_offset() as usize;
        let mut sections_at = headers_at as u64;
        let (headers, directories) = Headers::parse(file, &mut sections_at)?;
        let cli_header = directories.get(pe::IMAGE_DIRECTORY_ENTRY_COM_DESCRIPTOR).ok_or(Error::NativeCode)?;
        Ok(Self {
            file,
            sections: headers.sections(file, sections_at)?,
            file_alignment: headers.optional_header().file_alignment() as usize,
            section_alignment: headers.optional_header().section_alignment() as usize,
            optional_header_at: headers_at + offset_of!(ImageNtHeaders32, optional_header),
            directories_at: headers_at + size_of::<Headers>(),
            sections_at: sections_at as usize,
            cli_header: cli_header.virtual_address.get(LE),
        })
    }

    /// A cursor from a relative virtual address to the end of its section.
    pub fn at(&self, address: u32, what: Region) -> Result<Cursor<'a>> {
        let (offset, len) =
            self.sections.pe_file_range_at(address).ok_or(Error::Damaged { region: what, offset: address as usize })?;
        Cursor::new(self.file, what).window(offset as usize, len as usize, what)
    }

    fn metadata_directory(&self) -> Result<Cursor<'a>> {
        let header = self.at(self.cli_header, Region::Header)?;
        header.window(offset_of!(ImageCor20Header, meta_data), size_of::<ImageDataDirectory>(), Region::Header)
    }

    pub fn metadata(&self) -> Result<Cursor<'a>> {
        let mut directory = self.metadata_directory()?;
        let (address, len) = (directory.u32()?, directory.size()?);
        self.at(address, Region::Metadata)?.window(0, len, Region::Metadata)
    }

    pub fn point_to_metadata(&self, out: &mut [u8], address: u32, len: usize) -> Result<()> {
        let at = self.metadata_directory()?.position();
        put_u32(out, at, address);
        put_u32(out, at + 4, narrow(len)?);
        Ok(())
    }

    /// Opens the last section of `out`, a copy of the file, for more data.
    ///
    /// Compilers leave no room for another section header, so the last section grows instead. It takes in whatever
    /// follows it in the file, which keeps those bytes at their offsets.
    pub fn grow(&self, mut out: Vec<u8>) -> Result<Growth<'_, 'a>> {
        let aligned = self.file_alignment.is_power_of_two() && self.section_alignment.is_power_of_two();
        if !aligned || self.file_alignment > MAX_FILE_ALIGNMENT {
            return Err(Error::CannotGrow { obstacle: Obstacle::Alignment });
        }
        let (index, last) = (self.sections.iter().enumerate())
            .max_by_key(|(_, section)| section.virtual_address.get(LE))
            .ok_or(Error::CannotGrow { obstacle: Obstacle::NoSections })?;
        let address = last.virtual_address.get(LE);
        let reaches_last = |section: &ImageSectionHeader| {
            section.virtual_address.get(LE).saturating_add(section.virtual_size.get(LE)) > address
        };
        if self.sections.iter().enumerate().any(|(other, section)| other != index && reaches_last(section)) {
            return Err(Error::CannotGrow { obstacle: Obstacle::Overlap });
        }
        let start = last.pointer_to_raw_data.get(LE) as usize;
        let stored_end = start + last.size_of_raw_data.get(LE) as usize;
        let mapped_end = start + last.virtual_size.get(LE) as usize;
        if start == 0 || stored_end > out.len() {
            return Err(Error::CannotGrow { obstacle: Obstacle::AbsentSection });
        }
        if mapped_end > stored_end {
            if stored_end < out.len() || mapped_end - stored_end > MAX_ZERO_FILL {
                return Err(Error::CannotGrow { obstacle: Obstacle::ZeroFilled });
            }
            out.resize(mapped_end, 0);
        }
        let header_at = self.sections_at + index * size_of::<ImageSectionHeader>();
        Ok(Growth { image: self, out, start, address: address as usize, header_at })
    }
}

/// A file whose last section is being extended.
pub(crate) struct Growth<'i, 'a> {
    image: &'i Image<'a>,
    pub out: Vec<u8>,
    start: usize,
    address: usize,
    header_at: usize,
}

impl Growth<'_, '_> {
    /// Appends the pieces as one block on a four-byte boundary, and returns its address.
    pub fn append(&mut self, pieces: &[&[u8]]) -> Result<u32> {
        let offset = (self.out.len() - self.start).next_multiple_of(4);
        self.out.resize(self.start + offset, 0);
        for piece in pieces {
            self.out.extend_from_slice(piece);
        }
        narrow(self.address + offset)
    }

    pub fn finish(self) -> Result<Vec<u8>> {
        let Self { image, mut out, start, address, header_at } = self;
        let mapped = out.len() - start;
        let stored = mapped.next_multiple_of(image.file_alignment);
        out.resize(start + stored, 0);

        let flags_at = header_at + offset_of!(ImageSectionHeader, characteristics);
        let flags = Cursor::new(image.file, Region::Header).at(flags_at)?.u32()?;
        // The last section is usually `.reloc`, which a loader may drop once it has applied it.
        put_u32(&mut out, flags_at, flags & !SECTION_DISCARDABLE | SECTION_READABLE_DATA);
        // Loaders find relocations by address, but Mono.Cecil 0.9 skips a section of this name unread.
        if out[header_at..].starts_with(b".reloc\0") {
            out[header_at..][..8].copy_from_slice(b".meta\0\0\0");
        }
        put_u32(&mut out, header_at + offset_of!(ImageSectionHeader, virtual_size), narrow(mapped)?);
        put_u32(&mut out, header_at + offset_of!(ImageSectionHeader, size_of_raw_data), narrow(stored)?);

        // PE32 and PE32+ keep these two fields at the same offsets. A zero checksum means "none".
        let image_size = narrow((address + mapped).next_multiple_of(image.section_alignment))?;
        put_u32(&mut out, image.optional_header_at + offset_of!(ImageOptionalHeader32, size_of_image), image_size);
        put_u32(&mut out, image.optional_header_at + offset_of!(ImageOptionalHeader32, check_sum), 0);

        // An Authenticode signature no longer holds, and must not lie inside a section.
        let signature_at = image.directories_at + pe::IMAGE_DIRECTORY_ENTRY_SECURITY * size_of::<ImageDataDirectory>();
        out[signature_at..][..size_of::<ImageDataDirectory>()].fill(0);
        Ok(out)
    }
}

pub(crate) fn narrow(size: usize) -> Result<u32> {
    u32::try_from(size).map_err(|_| Error::CannotGrow { obstacle: Obstacle::Size })
}
