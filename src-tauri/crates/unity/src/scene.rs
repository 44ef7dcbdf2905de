//! GameObjects and the tree that their Transforms make.

use std::collections::HashMap;
use std::sync::OnceLock;

use crate::{Cursor, MAX_DEPTH, PPtr, Result, SerializedFile, Version, class};

#[derive(Clone, Debug)]
pub struct GameObject {
    pub name: String,
    pub components: Vec<PPtr>,
}

impl GameObject {
    pub fn parse(bytes: &[u8], version: Version) -> Result<Self> {
        let class_id = if version < Version(5, 5, 0) { 4 } else { 0 };
        let mut cursor = Cursor::new(bytes);
        let components = pointers(&mut cursor, class_id)?;
        cursor.take(4)?; // layer
        Ok(Self { name: cursor.name()?, components })
    }
}

/// A Transform or a RectTransform.
#[derive(Clone, Debug)]
pub struct Transform {
    pub game_object: PPtr,
    pub is_turned: bool,
    pub scale: [f32; 3],
    /// Transforms, as is the parent.
    pub children: Vec<PPtr>,
    pub parent: PPtr,
    pub rect: Option<RectTransform>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct RectTransform {
    pub anchor_min: [f32; 2],
    pub anchor_max: [f32; 2],
    pub position: [f32; 2],
    /// How much larger it is than the space between its anchors.
    pub size: [f32; 2],
    pub pivot: [f32; 2],
}

impl Transform {
    pub fn parse(bytes: &[u8]) -> Result<Self> {
        let mut cursor = Cursor::new(bytes);
        let game_object = PPtr::read(&mut cursor)?;
        let is_turned = [cursor.f32()?, cursor.f32()?, cursor.f32()?].iter().any(|part| part.abs() > 0.001);
        cursor.take(16)?; // the rest of the quaternion, and the position
        let scale = [cursor.f32()?, cursor.f32()?, cursor.f32()?];
        let (children, parent) = (pointers(&mut cursor, 0)?, PPtr::read(&mut cursor)?);
        let mut pair = || Some([cursor.f32().ok()?, cursor.f32().ok()?]);
        let mut rect = || {
            let (anchor_min, anchor_max) = (pair()?, pair()?);
            Some(RectTransform { anchor_min, anchor_max, position: pair()?, size: pair()?, pivot: pair()? })
        };
        Ok(Self { game_object, is_turned, scale, children, parent, rect: rect() })
    }
}

/// An array of pointers, each after `skipped` other bytes.
fn pointers(cursor: &mut Cursor, skipped: usize) -> Result<Vec<PPtr>> {
    (0..cursor.count(skipped + 12)?).map(|_| cursor.take(skipped).and_then(|_| PPtr::read(cursor))).collect()
}

/// The GameObjects of one asset file, by path id.
#[derive(Debug, Default)]
pub struct Hierarchy {
    objects: HashMap<i64, GameObject>,
    transforms: HashMap<i64, Transform>,
    ranks: OnceLock<HashMap<i64, u32>>,
}

impl Hierarchy {
    /// An object that does not parse is left out: it only costs some lines their context.
    pub fn read(file: &SerializedFile) -> Result<Self> {
        let mut hierarchy = Self::default();
        let wanted = [class::GAME_OBJECT, class::TRANSFORM, class::RECT_TRANSFORM];
        file.read_each(
            |object| wanted.contains(&object.class_id),
            |object, bytes| {
                let id = object.path_id;
                if object.class_id == class::GAME_OBJECT {
                    hierarchy.objects.extend(GameObject::parse(bytes, file.version()).map(|it| (id, it)));
                } else {
                    hierarchy.transforms.extend(Transform::parse(bytes).map(|it| (id, it)));
                }
                Ok(())
            },
        )?;
        Ok(hierarchy)
    }

    pub fn game_object(&self, game_object: i64) -> Option<&GameObject> {
        self.objects.get(&game_object)
    }

    pub fn transform(&self, game_object: i64) -> Option<&Transform> {
        self.game_object(game_object)?.components.iter().find_map(|&component| self.transform_at(component))
    }

    /// The GameObject that this one is a child of.
    pub fn parent(&self, game_object: i64) -> Option<i64> {
        Some(self.transform_at(self.transform(game_object)?.parent)?.game_object.path_id)
    }

    /// The names from the root down, as in `Canvas/Menu/Title`. Empty if the file has no such GameObject.
    pub fn path(&self, game_object: i64) -> String {
        let line = std::iter::successors(Some(game_object), |&id| self.parent(id)).take(MAX_DEPTH);
        let mut names: Vec<&str> = line.filter_map(|id| Some(self.game_object(id)?.name.as_str())).collect();
        names.reverse();
        names.join("/")
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.objects.values().map(|object| object.name.as_str())
    }

    /// The object's place in the tree as the editor lists it, each parent before its children. Last if it has none.
    pub fn rank(&self, game_object: i64) -> u32 {
        self.ranks.get_or_init(|| self.rank_all()).get(&game_object).copied().unwrap_or(u32::MAX)
    }

    fn rank_all(&self) -> HashMap<i64, u32> {
        let listed = self.transforms.values().flat_map(|parent| parent.children.iter().enumerate());
        let places: HashMap<i64, usize> =
            listed.filter_map(|(place, &child)| Some((self.transform_at(child)?.game_object.path_id, place))).collect();
        let mut family: Vec<_> = self.objects.keys().map(|&id| (self.parent(id), places.get(&id), id)).collect();
        family.sort_unstable();
        let children = |parent: Option<i64>| {
            let range = family.partition_point(|it| it.0 < parent)..family.partition_point(|it| it.0 <= parent);
            family[range].iter().rev().map(|it| it.2)
        };
        let (mut ranks, mut waiting) = (HashMap::with_capacity(family.len()), Vec::from_iter(children(None)));
        while let Some(id) = waiting.pop() {
            ranks.insert(id, ranks.len() as u32);
            waiting.extend(children(Some(id)));
        }
        ranks
    }

    fn transform_at(&self, pointer: PPtr) -> Option<&Transform> {
        self.transforms.get(&pointer.path_id).filter(|_| pointer.file == 0)
    }
}
