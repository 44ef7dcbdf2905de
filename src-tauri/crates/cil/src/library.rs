//! Finding types by name, across assemblies. Only the assemblies and the types that are asked for are read.

use std::collections::HashMap;
use std::sync::Arc;

use xxhash_rust::xxh3::xxh3_64_with_seed;

use crate::definitions::{Index, Reader};
use crate::tables::{EXPORTED_TYPE, TYPE_DEF};
use crate::{Definition, Result, TypeName};

/// A longer chain of forwarders is a cycle.
const MAX_FORWARDS: usize = 8;

type Load = dyn Fn(&str) -> Option<Vec<u8>> + Send;

/// The assemblies of one program.
pub struct Libraries {
    load: Box<Load>,
    opened: HashMap<String, Option<Library>>,
    found: HashMap<TypeName, Option<Arc<Definition>>>,
}

impl Libraries {
    /// `load` gives the file of an assembly, by its name without `.dll`. It is asked once for each.
    pub fn new(load: impl Fn(&str) -> Option<Vec<u8>> + Send + 'static) -> Self {
        Self { load: Box::new(load), opened: HashMap::new(), found: HashMap::new() }
    }

    /// `None` if the type or its assembly is missing or damaged.
    pub fn find(&mut self, name: &TypeName) -> Option<Arc<Definition>> {
        if let Some(found) = self.found.get(name) {
            return found.clone();
        }
        let found = self.follow(name.clone()).map(Arc::new);
        self.found.entry(name.clone()).or_insert(found).clone()
    }

    fn follow(&mut self, mut name: TypeName) -> Option<Definition> {
        for _ in 0..MAX_FORWARDS {
            let open = |assembly: &String| Library::open((self.load)(assembly)?).ok();
            let library = self.opened.entry(name.assembly.clone()).or_insert_with_key(open).as_ref()?;
            let reader = Reader::new(&library.file, &name.assembly, &library.index).ok()?;
            if let Some(row) = library.definition(&name) {
                return reader.definition(row).ok();
            }
            let outermost = name.name.split('/').next()?;
            name.assembly = reader.forwarded_to(*library.forwarded.get(&key(0, &name.namespace, outermost))?).ok()?;
        }
        None
    }
}

struct Library {
    file: Vec<u8>,
    index: Index,
    /// Rows, by the [`key`] of their names.
    defined: HashMap<u64, usize>,
    forwarded: HashMap<u64, usize>,
}

/// Stands for a name, so that opening an assembly copies none.
fn key(enclosing: usize, namespace: &str, name: &str) -> u64 {
    xxh3_64_with_seed(name.as_bytes(), xxh3_64_with_seed(namespace.as_bytes(), enclosing as u64))
}

impl Library {
    fn open(file: Vec<u8>) -> Result<Self> {
        let empty = Index::default();
        let reader = Reader::new(&file, "", &empty)?;
        let index = reader.index()?;
        let key = |outer, namespace, name| -> Result<u64> {
            Ok(key(outer, &reader.metadata.name(namespace)?, &reader.metadata.name(name)?))
        };

        let mut defined = HashMap::with_capacity(reader.tables[TYPE_DEF].rows);
        for row in 1..=reader.tables[TYPE_DEF].rows {
            let [_, name, namespace] = reader.tables[TYPE_DEF].row(row)?;
            let (outer, namespace) = index.enclosing.get(&row).map_or((0, namespace), |&outer| (outer, 0));
            defined.insert(key(outer, namespace, name)?, row);
        }
        let mut forwarded = HashMap::new();
        for row in 1..=reader.tables[EXPORTED_TYPE].rows {
            let [_, _, name, namespace, home] = reader.tables[EXPORTED_TYPE].row(row)?;
            // Only those that name an assembly: a nested type goes where its outer type does.
            if home & 3 == 1 {
                forwarded.insert(key(0, namespace, name)?, home >> 2);
            }
        }
        Ok(Self { file, index, defined, forwarded })
    }

    fn definition(&self, name: &TypeName) -> Option<usize> {
        name.name.split('/').try_fold(0, |outer, part| {
            self.defined.get(&key(outer, if outer == 0 { &name.namespace } else { "" }, part)).copied()
        })
    }
}
