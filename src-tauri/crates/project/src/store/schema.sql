-- Format 2. After a release, a change to this file needs a new format number and a migration.

-- JSON values: `about` (id, game, language), `baseline` (the build of the game that this copy follows), `offered` (the
-- one that a teammate last moved to) and, for each outlet, `sent:` and its name.
CREATE TABLE meta (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;

-- Catalogues of lines, facts about the game, and records' fonts and pictures, each by its XXH3-128.
CREATE TABLE blobs (hash BLOB PRIMARY KEY, data BLOB NOT NULL);

-- Every catalogue that this copy knows, and where its lines are in the baseline, as JSON.
CREATE TABLE catalogs (
    hash BLOB PRIMARY KEY REFERENCES blobs DEFERRABLE INITIALLY DEFERRED,
    placement TEXT NOT NULL
);

-- One step of undo. `target` is the change that an undo or redo reverted, and `baseline` the one that it left.
CREATE TABLE changes (
    id INTEGER PRIMARY KEY,
    kind TEXT NOT NULL,
    target INTEGER REFERENCES changes DEFERRABLE INITIALLY DEFERRED,
    undone INTEGER NOT NULL DEFAULT 0,
    baseline TEXT
);

-- Every value that a record has had. The columns from `id` on are the same in every copy: see history/revision.rs.
-- `before` is the revision that this copy showed until `change`. A `shelved` one came with an import that was undone.
CREATE TABLE revisions (
    seq INTEGER PRIMARY KEY,
    change INTEGER REFERENCES changes DEFERRABLE INITIALLY DEFERRED,
    before INTEGER,
    shelved INTEGER NOT NULL DEFAULT 0,
    id INTEGER NOT NULL UNIQUE,
    seen BLOB NOT NULL,
    replaced INTEGER NOT NULL,
    catalog BLOB REFERENCES catalogs DEFERRABLE INITIALLY DEFERRED,
    kind TEXT NOT NULL,
    line TEXT NOT NULL,
    name TEXT NOT NULL,
    value TEXT,
    blob BLOB REFERENCES blobs DEFERRABLE INITIALLY DEFERRED,
    author TEXT NOT NULL,
    time INTEGER NOT NULL,
    via TEXT,
    credit TEXT
);
CREATE INDEX revisions_by_change ON revisions (change) WHERE change NOT NULL;
CREATE INDEX languages ON revisions (seq) WHERE kind = 'language';

-- The revisions that no other has seen. Of several on one record, this copy shows the one of the lowest rank.
CREATE TABLE heads (seq INTEGER PRIMARY KEY REFERENCES revisions DEFERRABLE INITIALLY DEFERRED, rank INTEGER NOT NULL);

-- Revisions that one here has seen, and that have not arrived.
CREATE TABLE awaited (id INTEGER PRIMARY KEY);

-- What is known to be in an outlet: the team's folder, or the backups.
CREATE TABLE outlet_files (outlet TEXT, name TEXT, stamp TEXT NOT NULL, PRIMARY KEY (outlet, name)) WITHOUT ROWID;
CREATE TABLE outlet_blobs (outlet TEXT, hash BLOB, PRIMARY KEY (outlet, hash)) WITHOUT ROWID;
