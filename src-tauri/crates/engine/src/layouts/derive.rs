//! Unity's rules for which fields of a class it stores, and how.

use std::collections::HashMap;
use std::sync::Arc;

use sova_cil::{Definition, Libraries, Primitive, Type, TypeName};
use sova_unity::{Field, Layout, Number, Shape, Version};

use super::built_in;

/// Structs are exempt from Unity's limit on nesting, and nothing limits base classes. More than this is a cycle.
const MAX_LEVELS: usize = 48;
/// The fields and generic arguments that one class may take to derive. Real ones take a few thousand.
const ROOM: usize = 200_000;
/// How many types one field's type may be made of.
const TYPE_ROOM: usize = 128;

#[derive(Clone)]
pub(super) struct Class {
    pub layout: Layout,
    /// Whether it has a `[SerializeReference]` field at any depth.
    pub has_references: bool,
}

pub(super) struct Deriver {
    libraries: Libraries,
    /// By how deep they lie as well, since Unity cuts a class short near its limit.
    classes: HashMap<(TypeName, Vec<Type>, usize, Version), Class>,
    version: Version,
    room: usize,
}

/// What decides the shape of a field, apart from its type.
#[derive(Clone, Copy)]
struct Place {
    /// How many records enclose the one that it is in.
    depth: usize,
    by_reference: bool,
    is_marked: bool,
}

impl Deriver {
    pub fn new(libraries: Libraries) -> Self {
        Self { libraries, classes: HashMap::new(), version: Version::default(), room: 0 }
    }

    /// The fields of a script, or of an entry of a registry.
    pub fn root(&mut self, name: &TypeName, arguments: &[Type], version: Version) -> Option<Class> {
        // Only recent versions can leave theirs out of a file.
        self.version = if version == Version::default() { Version(6000, 0, 0) } else { version };
        self.room = ROOM;
        let definition = self.libraries.find(name)?;
        self.class(&definition, arguments, 0)
    }

    fn class(&mut self, definition: &Arc<Definition>, arguments: &[Type], depth: usize) -> Option<Class> {
        let key = (definition.name.clone(), arguments.to_vec(), depth, self.version);
        if let Some(class) = self.classes.get(&key) {
            return Some(class.clone());
        }
        if depth > MAX_LEVELS {
            self.room = 0;
        }
        let (mut fields, mut has_references) = (Vec::new(), false);
        for (owner, arguments) in self.lineage(definition, arguments)?.iter().rev() {
            for field in &owner.fields {
                let has = |name| field.attributes.iter().any(|attribute| attribute.is("UnityEngine", name));
                let by_reference = has("SerializeReference") && self.version >= Version(2019, 3, 0);
                let place = Place { depth, by_reference, is_marked: has("SerializeField") };
                if field.is_readonly || field.is_not_serialized || !(field.is_public || place.is_marked || by_reference)
                {
                    continue;
                }
                let kind = self.fill_in(&field.kind, arguments)?;
                if let Some(shape) = self.field(&kind, owner, place, &mut has_references) {
                    fields.push(Field::new(&field.name, shape));
                }
            }
        }
        let class = (self.room > 0).then(|| Class { layout: Layout::new(fields), has_references })?;
        Some(self.classes.entry(key).or_insert(class).clone())
    }

    fn fill_in(&mut self, kind: &Type, arguments: &[Type]) -> Option<Type> {
        let mut room = TYPE_ROOM;
        let kind = kind.with(arguments, &mut room);
        self.room = self.room.saturating_sub(if kind.is_some() { TYPE_ROOM - room } else { ROOM });
        kind.filter(|_| self.room > 0)
    }

    /// The class and then its bases, each with its generic arguments, short of those that store nothing.
    fn lineage(&mut self, class: &Arc<Definition>, arguments: &[Type]) -> Option<Vec<(Arc<Definition>, Vec<Type>)>> {
        let mut lineage = vec![(class.clone(), arguments.to_vec())];
        while lineage.len() < MAX_LEVELS {
            let (last, arguments) = lineage.last()?;
            let base = self.fill_in(last.base.as_ref().unwrap_or(&Type::Other), arguments)?;
            let Type::Named { name, arguments, .. } = base else { break };
            if is_framework(&name) || is_object_root(&name) {
                break;
            }
            let Some(base) = self.libraries.find(&name) else { break };
            lineage.push((base, arguments));
        }
        Some(lineage)
    }

    /// `None` for a field that is not stored.
    fn field(&mut self, kind: &Type, owner: &Definition, place: Place, references: &mut bool) -> Option<Shape> {
        let item = match kind {
            Type::Array(item) => item,
            Type::Named { name, arguments, .. } if name.is("System.Collections.Generic", "List`1") => {
                arguments.first()?
            }
            Type::Named { name, arguments, .. } if name.is("System.Collections.Generic", "Dictionary`2") => {
                let [key, value] = &arguments[..] else { return None };
                if !place.is_marked || self.version < Version(6000, 6, 0) || self.is_past_limit(place) {
                    return None;
                }
                let inside = Place { depth: place.depth + 1, ..place };
                let (key, value) =
                    (self.value(key, inside, references)?, self.field(value, owner, inside, references)?);
                return Some(Shape::array(record([("key", key), ("value", value)])));
            }
            // A class cannot hold itself inline. It can point to itself, and an array of it can be empty.
            Type::Named { name, .. } if *name == owner.name && !place.by_reference && !self.is_object(name) => {
                return None;
            }
            _ => return self.value(kind, place, references),
        };
        if self.is_past_limit(place) { None } else { self.value(item, place, references).map(Shape::array) }
    }

    /// Past the limit, only numbers, strings and structs are stored.
    fn is_past_limit(&self, place: Place) -> bool {
        let is_raised =
            self.version >= Version(2020, 1, 4) || (Version(2019, 4, 9)..Version(2020, 0, 0)).contains(&self.version);
        place.depth > if is_raised { 10 } else { 7 }
    }

    /// A field or an item that is not a collection.
    fn value(&mut self, kind: &Type, place: Place, references: &mut bool) -> Option<Shape> {
        let (name, is_value, arguments) = match kind {
            Type::Primitive(Primitive::Object) => return self.reference(place, references),
            Type::Primitive(primitive) => return built_in::primitive(*primitive),
            Type::Named { name, is_value, arguments } => (name, *is_value, arguments),
            _ => return None,
        };
        if !is_value && self.is_past_limit(place) {
            return None;
        }
        if let Some(shape) = built_in::engine_type(name, self.version) {
            return Some(shape);
        }
        if self.is_object(name) {
            return Some(Shape::Pointer);
        }
        if !is_value && (place.by_reference || is_framework(name)) {
            return self.reference(place, references);
        }
        let definition = self.libraries.find(name)?;
        let first = definition.fields.first().map(|field| (field.name.as_str(), &field.kind));
        match first {
            Some((_, Type::Primitive(underlying))) if definition.extends_system("Enum") => {
                built_in::primitive(*underlying).filter(|_| !matches!(underlying, Primitive::I64 | Primitive::U64))
            }
            // The struct that a compiler makes for `fixed int name[4]`.
            Some(("FixedElementField", Type::Primitive(item))) => built_in::primitive(*item).map(Shape::array),
            _ if is_inline(&definition) && (arguments.is_empty() || self.version >= Version(2020, 1, 0)) => {
                let class = self.class(&definition, arguments, place.depth + 1)?;
                *references |= class.has_references;
                Some(Shape::Record(class.layout))
            }
            _ => None,
        }
    }

    fn reference(&self, place: Place, references: &mut bool) -> Option<Shape> {
        if !place.by_reference || self.is_past_limit(place) {
            return None;
        }
        *references = true;
        let (name, id) = if self.version >= Version(2021, 2, 0) { ("rid", Number::I64) } else { ("id", Number::I32) };
        Some(record([(name, Shape::Number(id))]))
    }

    /// Whether it is derived from `UnityEngine.Object`.
    fn is_object(&mut self, name: &TypeName) -> bool {
        let mut name = name.clone();
        for _ in 0..MAX_LEVELS {
            if is_object_root(&name) || is_framework(&name) {
                break;
            }
            let Some(base) = self.libraries.find(&name).and_then(|it| it.base.as_ref()?.name().cloned()) else { break };
            name = base;
        }
        is_object_root(&name)
    }
}

fn record<const N: usize>(fields: [(&str, Shape); N]) -> Shape {
    Shape::Record(Layout::new(fields.map(|(name, shape)| Field::new(name, shape)).into()))
}

fn is_inline(definition: &Definition) -> bool {
    let is_excluded = definition.is_abstract || definition.extends_system("MulticastDelegate");
    definition.is_serializable && !is_excluded && !is_framework(&definition.name)
}

fn is_object_root(name: &TypeName) -> bool {
    ["Object", "MonoBehaviour", "ScriptableObject"].iter().any(|root| name.is("UnityEngine", root))
}

fn is_framework(name: &TypeName) -> bool {
    matches!(name.assembly.split('.').next(), Some("mscorlib" | "netstandard" | "System"))
}
