//! What an assembly says of its types, in terms that do not depend on that assembly's tables.

/// A type as an assembly refers to it. A nested type is `Outer/Inner`, and a generic one ends as in ``List`1``.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct TypeName {
    pub assembly: String,
    pub namespace: String,
    pub name: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Type {
    Primitive(Primitive),
    Named {
        name: TypeName,
        /// Whether the signature calls it a struct or an enum. A base type never is.
        is_value: bool,
        arguments: Vec<Type>,
    },
    /// Of one dimension.
    Array(Box<Type>),
    /// One of the declaring type's generic parameters.
    Parameter(usize),
    /// A pointer, an array of several dimensions, and the like.
    Other,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Primitive {
    Bool,
    Char,
    I8,
    U8,
    I16,
    U16,
    I32,
    U32,
    I64,
    U64,
    F32,
    F64,
    String,
    Object,
}

#[derive(Debug)]
pub struct Definition {
    /// With the assembly that defines it, which is not always the one that it was asked of.
    pub name: TypeName,
    /// Interfaces are too.
    pub is_abstract: bool,
    pub is_serializable: bool,
    pub base: Option<Type>,
    /// Its own instance fields, in metadata order.
    pub fields: Vec<Field>,
}

#[derive(Debug)]
pub struct Field {
    pub name: String,
    pub kind: Type,
    pub is_public: bool,
    pub is_readonly: bool,
    pub is_not_serialized: bool,
    /// The classes of its custom attributes.
    pub attributes: Vec<TypeName>,
}

impl TypeName {
    pub fn is(&self, namespace: &str, name: &str) -> bool {
        self.name == name && self.namespace == namespace
    }
}

impl Type {
    pub fn name(&self) -> Option<&TypeName> {
        if let Self::Named { name, .. } = self { Some(name) } else { None }
    }

    /// The type with its generic parameters filled in. `room` is how many more parts may be made, since a generic
    /// type can name an ever larger form of itself.
    pub fn with(&self, given: &[Self], room: &mut usize) -> Option<Self> {
        *room = room.checked_sub(1)?;
        Some(match self {
            Self::Parameter(index) => given.get(*index).map_or(Some(Self::Other), |given| given.with(&[], room))?,
            Self::Array(item) => Self::Array(Box::new(item.with(given, room)?)),
            Self::Named { name, is_value, arguments } => {
                let arguments = arguments.iter().map(|argument| argument.with(given, room)).collect::<Option<_>>()?;
                Self::Named { name: name.clone(), is_value: *is_value, arguments }
            }
            Self::Primitive(_) | Self::Other => self.clone(),
        })
    }
}

impl Primitive {
    /// With their names in `System`, in the order of their codes in signatures. `Object`'s code is apart.
    pub(crate) const ALL: [(Self, &str); 14] = [
        (Self::Bool, "Boolean"),
        (Self::Char, "Char"),
        (Self::I8, "SByte"),
        (Self::U8, "Byte"),
        (Self::I16, "Int16"),
        (Self::U16, "UInt16"),
        (Self::I32, "Int32"),
        (Self::U32, "UInt32"),
        (Self::I64, "Int64"),
        (Self::U64, "UInt64"),
        (Self::F32, "Single"),
        (Self::F64, "Double"),
        (Self::String, "String"),
        (Self::Object, "Object"),
    ];

    pub fn named(name: &TypeName) -> Option<Self> {
        Self::ALL.iter().find(|(_, own)| name.is("System", own)).map(|(primitive, _)| *primitive)
    }
}

impl Definition {
    /// Whether its base is this class of `System`: `Enum`, `ValueType` or `MulticastDelegate`.
    pub fn extends_system(&self, class: &str) -> bool {
        self.base.as_ref().and_then(Type::name).is_some_and(|base| base.is("System", class))
    }
}
