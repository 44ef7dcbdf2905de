//! Type trees: a list of nodes, each with its depth, and then their names.

use std::borrow::Cow;

use super::{Field, Layout, MAX_DEPTH, Number, Shape};
use crate::{Cursor, Result};

/// The names that Unity keeps in the engine and not in files, which refer to them by their offset here.
const COMMON_NAMES: &str = "\
    AABB,AnimationClip,AnimationCurve,AnimationState,Array,Base,BitField,bitset,bool,char,ColorRGBA,Component,data,\
    deque,double,dynamic_array,FastPropertyName,first,float,Font,GameObject,Generic Mono,GradientNEW,GUID,GUIStyle,\
    int,list,long long,map,Matrix4x4f,MdFour,MonoBehaviour,MonoScript,m_ByteSize,m_Curve,m_EditorClassIdentifier,\
    m_EditorHideFlags,m_Enabled,m_ExtensionPtr,m_GameObject,m_Index,m_IsArray,m_IsStatic,m_MetaFlag,m_Name,\
    m_ObjectHideFlags,m_PrefabInternal,m_PrefabParentObject,m_Script,m_StaticEditorFlags,m_Type,m_Version,Object,\
    pair,PPtr<Component>,PPtr<GameObject>,PPtr<Material>,PPtr<MonoBehaviour>,PPtr<MonoScript>,PPtr<Object>,\
    PPtr<Prefab>,PPtr<Sprite>,PPtr<TextAsset>,PPtr<Texture>,PPtr<Texture2D>,PPtr<Transform>,Prefab,Quaternionf,Rectf,\
    RectInt,RectOffset,second,set,short,size,SInt16,SInt32,SInt64,SInt8,staticvector,string,TextAsset,TextMesh,\
    Texture,Texture2D,Transform,TypelessData,UInt16,UInt32,UInt64,UInt8,unsigned int,unsigned long long,\
    unsigned short,vector,Vector2f,Vector3f,Vector4f,m_ScriptingClassIdentifier,Gradient,Type*,int2_storage,\
    int3_storage,BoundsInt,m_CorrespondingSourceObject,m_PrefabInstance,m_PrefabAsset,FileSize,Hash128,\
    RenderingLayerMask,fixed_array,EntityId,LoadableObjectId,LoadableSceneId,";
const IS_COMMON: u32 = 1 << 31;
const LONGEST_NAME: usize = 1024;

const IS_ARRAY: u8 = 1;
const IS_REGISTRY: u8 = 4;
const IS_ALIGNED: u32 = 0x4000;

/// The first name of each is the one that is written.
const NUMBERS: [(Number, &[&str]); 11] = [
    (Number::Bool, &["bool"]),
    (Number::I8, &["SInt8"]),
    (Number::U8, &["UInt8", "char"]),
    (Number::I16, &["SInt16", "short"]),
    (Number::U16, &["UInt16", "unsigned short"]),
    (Number::I32, &["int", "SInt32"]),
    (Number::U32, &["unsigned int", "UInt32", "Type*"]),
    (Number::I64, &["SInt64", "long long"]),
    (Number::U64, &["UInt64", "unsigned long long", "FileSize"]),
    (Number::F32, &["float"]),
    (Number::F64, &["double"]),
];

fn node_size(format: u32) -> usize {
    if format >= 19 { 32 } else { 24 }
}

/// Reads past a tree, and returns its nodes and its names.
pub(crate) fn take<'a>(cursor: &mut Cursor<'a>, format: u32) -> Result<(&'a [u8], &'a [u8])> {
    let (nodes, names) = (cursor.count(node_size(format))?, cursor.count(1)?);
    Ok((cursor.take(nodes * node_size(format))?, cursor.take(names)?))
}

/// The layout of a tree, and whether a registry follows its fields. `None` if the tree makes no sense.
pub(crate) fn parse(bytes: &[u8], format: u32) -> Option<(Layout, bool)> {
    let (nodes, names) = take(&mut Cursor::new(bytes), format).ok()?;
    let nodes: Vec<Node> =
        nodes.chunks(node_size(format)).map(|node| Node::read(node, names)).collect::<Option<_>>()?;
    Some((record(&nodes)?, children(&nodes).any(|child| child[0].is_registry())))
}

struct Node<'a> {
    level: u8,
    flags: u8,
    type_name: Cow<'a, str>,
    name: Cow<'a, str>,
    size: i32,
    aligned: bool,
}

impl<'a> Node<'a> {
    fn read(bytes: &[u8], names: &'a [u8]) -> Option<Self> {
        let mut cursor = Cursor::new(bytes);
        let [_, _, level, flags] = cursor.array().ok()?;
        let (type_name, name) = (name_at(cursor.u32().ok()?, names)?, name_at(cursor.u32().ok()?, names)?);
        let (size, _index, meta) = (cursor.i32().ok()?, cursor.i32().ok()?, cursor.u32().ok()?);
        let node = Self { level, flags, type_name, name, size, aligned: meta & IS_ALIGNED != 0 };
        (usize::from(level) <= MAX_DEPTH).then_some(node)
    }

    fn is_registry(&self) -> bool {
        self.type_name == "ManagedReferencesRegistry"
    }
}

fn name_at(offset: u32, names: &[u8]) -> Option<Cow<'_, str>> {
    if offset & IS_COMMON != 0 {
        // A newer Unity may know more names, and a type is still clear from its children or its size.
        let rest = COMMON_NAMES.get((offset & !IS_COMMON) as usize..).unwrap_or_default();
        return rest.split(',').next().map(Cow::Borrowed);
    }
    let rest = names.get(offset as usize..)?;
    Some(String::from_utf8_lossy(&rest[..rest.iter().take(LONGEST_NAME).position(|&byte| byte == 0)?]))
}

/// Each child of the first node, followed by its own descendants.
fn children<'n, 'a>(nodes: &'n [Node<'a>]) -> impl Iterator<Item = &'n [Node<'a>]> {
    let mut rest = nodes.get(1..).unwrap_or_default();
    std::iter::from_fn(move || {
        let level = rest.first()?.level;
        let descendants = rest[1..].iter().take_while(|node| node.level > level).count();
        rest.split_off(..=descendants)
    })
}

/// Trees repeat the registry in every class that can hold a reference, but an object has only one, at its end.
fn record(nodes: &[Node]) -> Option<Layout> {
    let fields = children(nodes).filter(|child| !child[0].is_registry()).map(field);
    fields.collect::<Option<_>>().map(Layout::new)
}

fn field(nodes: &[Node]) -> Option<Field> {
    let node = nodes.first()?;
    let mut aligned = node.aligned;
    let shape = match nodes {
        _ if node.type_name == "string" => Shape::Text,
        _ if node.flags & IS_ARRAY != 0 || node.type_name == "Array" => {
            Shape::array_of(field(children(nodes).nth(1)?)?)
        }
        [_, list, ..] if list.type_name == "Array" && children(nodes).count() == 1 => {
            aligned |= list.aligned;
            field(&nodes[1..])?.shape
        }
        [_, file, id] if file.name == "m_FileID" && id.name == "m_PathID" && node.type_name.starts_with("PPtr<") => {
            Shape::Pointer
        }
        [leaf] => {
            let named = NUMBERS.iter().find(|(_, names)| names.contains(&&*leaf.type_name));
            let sized = || NUMBERS[1..].iter().find(|(number, _)| number.size() as i32 == leaf.size);
            named.or_else(sized).map_or_else(|| Shape::Record(Layout::new(Vec::new())), |it| Shape::Number(it.0))
        }
        _ => Shape::Record(record(nodes)?),
    };
    Some(Field { aligned, ..Field::packed(&node.name, shape) })
}

/// The tree of a layout, as a file stores it.
pub(crate) fn write(layout: &Layout, type_name: &str, format: u32) -> Vec<u8> {
    let mut writer = Writer { nodes: Vec::new(), names: Vec::new(), node_size: node_size(format) };
    writer.node(0, 0, [type_name, "Base"], -1, false);
    layout.fields().iter().for_each(|field| writer.field(1, field));
    let counts = [writer.nodes.len() / writer.node_size, writer.names.len()].map(|count| (count as u32).to_le_bytes());
    [counts.as_flattened(), &writer.nodes, &writer.names].concat()
}

struct Writer {
    nodes: Vec<u8>,
    names: Vec<u8>,
    node_size: usize,
}

impl Writer {
    fn node(&mut self, level: u8, flags: u8, names: [&str; 2], size: i32, aligned: bool) {
        let start = self.nodes.len();
        self.nodes.extend([1, 0, level, flags]);
        for name in names {
            self.nodes.extend((self.names.len() as u32).to_le_bytes());
            self.names.extend(name.bytes().chain([0]));
        }
        let (index, meta) = ((start / self.node_size) as u32, if aligned { IS_ALIGNED } else { 0 });
        self.nodes.extend([size.cast_unsigned(), index, meta].map(u32::to_le_bytes).as_flattened());
        self.nodes.resize(start + self.node_size, 0);
    }

    fn list(&mut self, level: u8, aligned: bool) {
        self.node(level, IS_ARRAY, ["Array", "Array"], -1, aligned);
        self.node(level + 1, 0, ["int", "size"], 4, false);
    }

    fn field(&mut self, level: u8, field: &Field) {
        let (name, aligned) = (field.name(), field.aligned);
        match &field.shape {
            Shape::Number(number) => {
                let type_name = NUMBERS.iter().find(|it| it.0 == *number).map_or("", |it| it.1[0]);
                self.node(level, 0, [type_name, name], number.size() as i32, aligned);
            }
            Shape::Text => {
                self.node(level, 0, ["string", name], -1, false);
                self.list(level + 1, true);
                self.node(level + 2, 0, ["char", "data"], 1, false);
            }
            Shape::Pointer => {
                self.node(level, 0, ["PPtr<Object>", name], 12, aligned);
                self.node(level + 1, 0, ["int", "m_FileID"], 4, false);
                self.node(level + 1, 0, ["SInt64", "m_PathID"], 8, false);
            }
            Shape::Array(item) => {
                self.node(level, 0, ["vector", name], -1, false);
                self.list(level + 1, aligned);
                self.field(level + 2, item);
            }
            Shape::Record(layout) => {
                self.node(level, 0, ["Generic Mono", name], -1, aligned);
                layout.fields().iter().for_each(|field| self.field(level + 1, field));
            }
            Shape::Registry(_) => {
                self.node(level, IS_REGISTRY, ["ManagedReferencesRegistry", name], -1, false);
                self.node(level + 1, 0, ["int", "version"], 4, false);
                self.node(level + 1, 0, ["vector", "RefIds"], -1, false);
                self.list(level + 2, true);
                self.node(level + 3, 0, ["ReferencedObject", "data"], -1, false);
                self.node(level + 4, 0, ["SInt64", "rid"], 8, false);
                self.node(level + 4, 0, ["ReferencedManagedType", "type"], -1, false);
                for part in ["class", "ns", "asm"] {
                    self.field(level + 5, &Field::new(part, Shape::Text));
                }
                self.node(level + 4, 0, ["ReferencedObjectData", "data"], 0, false);
            }
            Shape::Unknown => {}
        }
    }
}
