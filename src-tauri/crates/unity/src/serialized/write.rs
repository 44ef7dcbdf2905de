use std::fs::File;

use super::{Replacements, SerializedFile};
use crate::source::Source;
use crate::splice::Splice;
use crate::{Error, MAX_FILE_SIZE, Result};

impl SerializedFile {
    /// Writes the file with some objects replaced, at the cost of one copy. The caller syncs `out`.
    pub fn write(&self, replacements: &Replacements, out: &mut File) -> Result<()> {
        self.plan(replacements)?.write(out)
    }

    /// Lays the new file out. Objects keep their order, and move only by multiples of the file's alignment.
    pub(crate) fn plan<'a>(&'a self, replacements: &'a Replacements) -> Result<Splice<'a>> {
        if let Some(&path_id) = replacements.keys().find(|&&path_id| self.object(path_id).is_none()) {
            return Err(Error::NoObject { id: path_id.to_string() });
        }
        let metadata = &self.metadata;
        let alignment = self.alignment();
        let padding = |size: u64| size.next_multiple_of(alignment) - size;

        let mut tables = metadata.bytes.clone();
        let mut edits = Vec::with_capacity(replacements.len());
        let mut shift = 0;
        for (rank, &index) in self.by_offset.iter().enumerate() {
            let object = &metadata.objects[index as usize];
            let replacement = replacements.get(&object.path_id);
            let (old, new) = (u64::from(object.size), replacement.map_or(object.size.into(), |new| new.len() as u64));
            metadata.patch_object(&mut tables, object, object.offset.wrapping_add_signed(shift), new as u32);

            if let Some(bytes) = replacement {
                let keeps_padding = rank + 1 == self.by_offset.len() || padding(old) == padding(new);
                let (dropped, added) = if keeps_padding { (0, 0) } else { (padding(old), padding(new)) };
                edits.push((object.offset..object.offset + old + dropped, bytes, added));
                shift += (new + added) as i64 - (old + dropped) as i64;
            }
        }
        let size = self.source.size().wrapping_add_signed(shift);
        if size >= MAX_FILE_SIZE {
            return Err(Error::TooLarge { size });
        }
        metadata.patch_file_size(&mut tables, metadata.file_size.wrapping_add_signed(shift));

        let mut splice = Splice::new(self.source.as_ref());
        let mut kept_from = tables.len() as u64;
        splice.insert(tables);
        for (replaced, bytes, padding) in edits {
            splice.keep(kept_from..replaced.start);
            splice.insert(bytes);
            splice.insert(vec![0; padding as usize]);
            kept_from = replaced.end;
        }
        splice.keep(kept_from..self.source.size());
        debug_assert_eq!(splice.size(), size);
        Ok(splice)
    }

    /// The header does not say: it is the largest, up to 16, that every object keeps.
    fn alignment(&self) -> u64 {
        let starts = self.objects().iter().fold(16, |bits, object| bits | (object.offset - self.metadata.data_offset));
        1 << starts.trailing_zeros()
    }
}
