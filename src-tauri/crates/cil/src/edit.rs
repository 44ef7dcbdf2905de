//! Edits that move no instruction and renumber no token.

use std::collections::{BTreeMap, HashMap};
use std::ops::Range;

use xxhash_rust::xxh3::Xxh3;

use crate::body::Body;
use crate::cursor::put_u32;
use crate::tables::{METHOD_DEF, MODULE};
use crate::{Assembly, Error, Literal, Method, Region, Result};

/// Collects edits to an assembly and writes the new file. With no edits that is the same file.
pub struct Editor<'e, 'a> {
    assembly: &'e Assembly<'a>,
    /// Edited copies of method bodies, by the method's row.
    bodies: BTreeMap<usize, EditedBody>,
    /// New `#US` entries, and the token of each text among them.
    added: Vec<u8>,
    tokens: HashMap<String, u32>,
}

struct EditedBody {
    position: usize,
    bytes: Vec<u8>,
}

impl<'e, 'a> Editor<'e, 'a> {
    pub fn new(assembly: &'e Assembly<'a>) -> Self {
        Self { assembly, bodies: BTreeMap::new(), added: Vec::new(), tokens: HashMap::new() }
    }

    /// Makes one `ldstr` load `text`. Equal literals share a heap entry, so the old entry stays for its other users.
    pub fn set_literal(&mut self, method: &Method, literal: &Literal, text: &str) -> Result<()> {
        let token = match self.tokens.get(text) {
            Some(&token) => token,
            None => self.assembly.metadata.add_user_string(&mut self.added, text)?,
        };
        self.tokens.insert(text.to_owned(), token);
        self.overwrite(method, literal.offset + 1, &token.to_le_bytes())
    }

    /// Overwrites code from an IL offset on. The caller keeps instructions whole.
    pub fn overwrite(&mut self, method: &Method, offset: usize, code: &[u8]) -> Result<()> {
        if offset.saturating_add(code.len()) > method.code().len() {
            return Err(Error::DoesNotFit { method: method.to_string() });
        }
        self.body(method)[method.body.header_len() + offset..][..code.len()].copy_from_slice(code);
        Ok(())
    }

    /// Replaces the method's whole body, its locals and handlers too, with a few instructions that need neither.
    pub fn replace(&mut self, method: &Method, code: &[u8]) -> Result<()> {
        let body = Body::tiny(code).filter(|body| body.len() <= method.body.extent.len());
        let body = body.ok_or_else(|| Error::DoesNotFit { method: method.to_string() })?;
        self.body(method)[..body.len()].copy_from_slice(&body);
        Ok(())
    }

    fn body(&mut self, method: &Method) -> &mut [u8] {
        let extent = method.body.extent.clone();
        let copy = || EditedBody { position: extent.start, bytes: self.assembly.image.file[extent].to_vec() };
        &mut self.bodies.entry(method.row).or_insert_with(copy).bytes
    }

    /// Replaces a version id with one that depends only on it and on the edits, so that builds are repeatable.
    fn renew(&self, version: &mut [u8]) {
        let mut hash = Xxh3::new();
        hash.update(version);
        hash.update(&self.added);
        self.bodies.values().for_each(|body| hash.update(&body.bytes));
        version.copy_from_slice(&hash.digest128().to_le_bytes());
    }

    pub fn finish(mut self) -> Result<Vec<u8>> {
        let Assembly { image, metadata, tables, .. } = self.assembly;
        let methods = &tables[METHOD_DEF];
        let root = metadata.root.position()..metadata.root.position() + metadata.root.rest().len();
        // The bytes of the metadata, under the row 0 that no method has, and of each body.
        let mut extents = vec![(0, root.clone())];
        for row in 1..=methods.rows {
            let [address] = methods.row(row)?;
            let body = image.at(address as u32, Region::Code).and_then(Body::parse);
            extents.extend(body.ok().map(|body| (row, body.extent)));
        }
        let is_shared = |(row, body): &(&usize, &EditedBody)| {
            let overlaps = |it: &Range<usize>| it.start < body.position + body.bytes.len() && body.position < it.end;
            extents.iter().any(|(other, extent)| other != *row && overlaps(extent))
        };

        let mut out = Vec::with_capacity(image.file.len() + root.len() + self.added.len() + 0x1000);
        out.extend_from_slice(image.file);
        // Roslyn stores equal small bodies once. An edit to one of those must not reach its other methods.
        let (shared, own): (Vec<_>, Vec<_>) = self.bodies.iter().partition(is_shared);
        for (_, body) in own {
            out[body.position..][..body.bytes.len()].copy_from_slice(&body.bytes);
        }
        if shared.is_empty() && self.added.is_empty() {
            return Ok(out);
        }

        let mut growth = image.grow(out)?;
        for (&row, body) in shared {
            let address = growth.append(&[&body.bytes])?;
            put_u32(&mut growth.out, methods.position(row), address);
        }
        if !self.added.is_empty() {
            // The streams must stay in one block, and other data follows it, so the whole block moves to the end.
            self.added.resize(self.added.len().next_multiple_of(4), 0);
            let mut moved = growth.out[root].to_vec();
            // Runtimes match precompiled code to a module by its version id, and would go on loading the old literals.
            let [_, _, version] = tables[MODULE].row(1)?;
            self.renew(&mut moved[metadata.guid_at(version)?..][..16]);
            metadata.account_for_growth(&mut moved, self.added.len())?;
            let (before, after) = moved.split_at(metadata.user_strings_end());
            let address = growth.append(&[before, &self.added, after])?;
            image.point_to_metadata(&mut growth.out, address, moved.len() + self.added.len())?;
        }
        growth.finish()
    }
}
