-- Format 1. A change to this file needs a new format number and a migration in mod.rs.

-- JSON values: `about` (id, game, language) and `origin` (what the sources were read from), and for each import
-- `import:` and its change's id (a fingerprint of the file's path).
CREATE TABLE meta (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;

-- The stock game's lines, in order. `refs` and `enums` are JSON arrays, or NULL when empty.
CREATE TABLE lines (
    position INTEGER PRIMARY KEY,
    id TEXT NOT NULL,
    file TEXT NOT NULL,
    kind TEXT NOT NULL,
    source TEXT NOT NULL,
    refs TEXT,
    enums TEXT,
    counted INTEGER NOT NULL,
    hint TEXT
);

CREATE TABLE facts (name TEXT PRIMARY KEY, data BLOB NOT NULL);

CREATE TABLE blobs (hash BLOB PRIMARY KEY, data BLOB NOT NULL);

-- One step of undo. `target` is the change that an undo or redo reverted.
CREATE TABLE changes (
    id INTEGER PRIMARY KEY,
    kind TEXT NOT NULL,
    time INTEGER NOT NULL,
    target INTEGER REFERENCES changes,
    undone INTEGER NOT NULL DEFAULT 0
);

-- Every value that a record has had. Revisions are only ever added. `id` is unique across all copies of a project,
-- `parent` is the revision that this one replaced, and `merged` is a teammate's revision that it took in.
-- `value` is NULL for a removal, and `time` is milliseconds since 1970.
CREATE TABLE revisions (
    seq INTEGER PRIMARY KEY,
    id BLOB NOT NULL UNIQUE,
    parent BLOB,
    merged BLOB,
    change INTEGER REFERENCES changes,
    kind TEXT NOT NULL,
    line TEXT NOT NULL,
    name TEXT NOT NULL,
    value TEXT,
    blob BLOB,
    author TEXT NOT NULL,
    time INTEGER NOT NULL
);
CREATE INDEX revisions_by_change ON revisions (change);

-- Each record's current revision.
CREATE TABLE heads (
    kind TEXT NOT NULL,
    line TEXT NOT NULL,
    name TEXT NOT NULL,
    seq INTEGER NOT NULL REFERENCES revisions,
    PRIMARY KEY (kind, line, name)
) WITHOUT ROWID;
