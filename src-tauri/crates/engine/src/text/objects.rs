//! Reading the strings of an asset file's objects.

use hashbrown::HashMap;
use rayon::prelude::*;
use sova_model::{FileContext, MAX_TEXT_BYTES, Result};
use sova_unity::{
    Cursor, Hierarchy, Item, MonoBehaviour, MonoScript, Object, PPtr, SerializedFile, TextAsset, Want, class,
};

use super::found::{Field, Form, Found, Harvest, Holder};
use super::siblings::Siblings;
use super::{Text, Why, documents, naming, scanned};
use crate::Stock;
use crate::index::{Entry, Index, digest};
use crate::layouts::{Layouts, Origin};

/// The engine's own label for a scene in three dimensions. Its text follows its GameObject.
pub(super) const TEXT_MESH: i32 = 102;

struct Reader<'a> {
    index: &'a Index,
    layouts: &'a Layouts,
    scope: &'a Text,
    entry: &'a Entry,
    assets: &'a SerializedFile,
    harvest: &'a mut Harvest,
}

/// What is the same for all components of one script, and for all its assets.
struct Class<'a> {
    name: String,
    script: Option<&'a MonoScript>,
    off: Option<Why>,
    /// The numbers of its fields, by their paths' keys.
    fields: HashMap<u64, u32>,
    siblings: Siblings,
}

/// The strings of an asset file. One file may hold most of a game's objects, so they are shared among the cores.
pub(super) fn read(stock: &Stock, index: &Index, scope: &Text, entry: &Entry) -> Result<Harvest> {
    /// Fewer are read sooner than another thread learns their classes.
    const LEAST_SHARE: usize = 512;

    let (assets, layouts) = (&*stock.entry(&entry.file, &entry.name)?, stock.layouts());
    let is_wanted = |object: &Object| match (object.class_id, scope) {
        (class::MONO_BEHAVIOUR | class::TEXT_ASSET | TEXT_MESH, Text::Everything) => true,
        (class::MONO_BEHAVIOUR, _) => assets.script(object).is_none_or(|it| scope.takes(index.script(entry, it))),
        _ => false,
    };
    let wanted = assets.objects().iter().filter(|it| is_wanted(it)).count();
    let share = wanted.div_ceil(rayon::current_num_threads()).max(LEAST_SHARE);
    let read_share = |number: usize| {
        let (mut harvest, mut places) = (Harvest::default(), 0..);
        let is_mine = |object: &Object| is_wanted(object) && places.next().is_some_and(|it| it / share == number);
        Reader { index, layouts, scope, entry, assets, harvest: &mut harvest }.read(is_mine).map(|()| harvest)
    };
    let read_all = || -> sova_unity::Result<Harvest> {
        let mut harvest = Harvest::default();
        for share in Vec::from_par_iter((0..wanted.div_ceil(share)).into_par_iter().map(read_share)) {
            harvest.append(share?);
        }
        if harvest.holders.iter().any(|it| it.game_object != 0) {
            let hierarchy = Hierarchy::read(assets)?;
            for holder in harvest.holders.iter_mut().filter(|it| it.game_object != 0) {
                (holder.name, holder.rank) =
                    (hierarchy.path(holder.game_object), Some(hierarchy.rank(holder.game_object)));
            }
            if matches!(scope, Text::Everything) {
                harvest.names.extend(hierarchy.names().map(|name| digest(&name)));
            }
        }
        Ok(harvest)
    };
    read_all().in_file(stock.unwatched_path(&entry.file))
}

impl<'a> Reader<'a> {
    fn read(mut self, is_wanted: impl FnMut(&Object) -> bool) -> sova_unity::Result<()> {
        let mut classes = HashMap::new();
        self.assets.read_each(is_wanted, |object, bytes| {
            let mut holder = Holder { entry: self.entry.name.clone(), path_id: object.path_id, ..Holder::default() };
            // An object that is too short for its own head holds no text.
            let game_object = match object.class_id {
                class::TEXT_ASSET => self.text_asset(bytes, &mut holder).map(|()| 0),
                TEXT_MESH => self.text_mesh(bytes, &mut holder),
                _ => self.script_object(object, bytes, &mut classes, &mut holder),
            };
            self.harvest.add(Holder { game_object: game_object.unwrap_or_default(), ..holder });
            Ok(())
        })
    }

    fn text_asset(&mut self, bytes: &[u8], holder: &mut Holder) -> sova_unity::Result<()> {
        holder.name = Cursor::new(bytes).name()?;
        documents::read(TextAsset::parse(bytes)?.script, holder, self.harvest);
        Ok(())
    }

    fn text_mesh(&mut self, bytes: &[u8], holder: &mut Holder) -> sova_unity::Result<i64> {
        let mut cursor = Cursor::at(bytes, 4);
        let (game_object, spot) = (cursor.i64()?, cursor.position() as u32);
        if let Ok(text) = str::from_utf8(cursor.string()?)
            && !text.trim().is_empty()
        {
            let (owner, path) = ("UnityEngine.TextMesh".into(), "m_Text".into());
            let field = self.harvest.number(Field { owner, path, form: Form::Label, known: Some(Why::Label) });
            holder.strings.push(Found { field, text: text.to_owned(), spot, ..Found::default() });
        }
        Ok(game_object)
    }

    fn class(&self, object: &Object, pointer: PPtr) -> Class<'a> {
        let script = self.index.script(self.entry, pointer);
        let (name, off) = match script {
            Some(script) => (script.full_name(), naming::of_class(script)),
            None => {
                let name = format!("Script{:08x}", digest(&self.assets.type_hash(object)) as u32);
                (name, self.entry.is_built_in(pointer).then_some(Why::Engine))
            }
        };
        Class { name, script, off, fields: HashMap::new(), siblings: Siblings::default() }
    }

    /// Gives its GameObject, or 0 for an asset.
    fn script_object(
        &mut self,
        object: &Object,
        bytes: &[u8],
        classes: &mut HashMap<(PPtr, bool), Class<'a>>,
        holder: &mut Holder,
    ) -> sova_unity::Result<i64> {
        let head = MonoBehaviour::parse(bytes)?;
        let class = classes
            .entry((head.script, head.game_object.path_id != 0))
            .or_insert_with(|| self.class(object, head.script));
        if !self.scope.takes(class.script) {
            return Ok(0);
        }
        let (reading, harvest) = (self.layouts.of(self.assets, object, class.script, bytes), &mut *self.harvest);
        let keeps_blank_labels = !matches!(self.scope, Text::Everything);
        reading.layout.walk(bytes, Want::Strings, |hit| {
            let Item::Text(text) = hit.item else { return };
            let is_blank = text.trim().is_empty();
            if text.len() > MAX_TEXT_BYTES
                || (is_blank && !(keeps_blank_labels && naming::is_label_field(hit.path.name())))
            {
                return;
            }
            let is_name = hit.range.start == MonoBehaviour::HEAD;
            let field = *class.fields.entry(if is_name { 0 } else { hit.path.key() }).or_insert_with(|| {
                let path = if is_name { "m_Name".to_owned() } else { hit.path.pattern() };
                let (form, known) = match &*path {
                    path if naming::is_label_field(path) && head.game_object.path_id != 0 => {
                        (Form::Label, Some(Why::Label))
                    }
                    path if path.starts_with('@') => (Form::Scanned, class.off),
                    path => (Form::Named, naming::of_engine_field(path).or(class.off)),
                };
                harvest.number(Field { owner: class.name.clone(), path, form, known })
            });
            if is_name {
                holder.name = text.to_owned();
            }
            let indices = Vec::from_iter(hit.path.indices().into_iter().map(|index| index as u32));
            let (spot, place) = (hit.range.start as u32, digest(&indices));
            holder.strings.push(Found { field, text: text.to_owned(), spot, place, indices, ..Found::default() });
        })?;

        let is_scanned = |found: &Found| harvest.fields[found.field as usize].form == Form::Scanned;
        let first = holder.strings.iter().position(is_scanned);
        if let Some(strings) = first.map(|first| &mut holder.strings[first..]) {
            for (at, path, why) in scanned::engine_parts(strings) {
                let (owner, path) = (class.name.clone(), path.to_owned());
                strings[at].field = harvest.number(Field { owner, path, form: Form::Scanned, known: Some(why) });
            }
        }
        if let Some(first) = first.filter(|_| class.off.is_none()) {
            scanned::mark_lists(bytes, &mut holder.strings[first..]);
        } else if reading.origin != Origin::Scan {
            class.siblings.relate(&reading.layout, bytes, holder, harvest)?;
        }
        Ok(head.game_object.path_id)
    }
}
