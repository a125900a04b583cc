"""The tables of a class file. `things`, `attempts` and `mastery` are derived from the events."""

APPLICATION_ID = 0x54555452  # "TUTR"
FORMAT = 1

SCHEMA = f"""
PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = {FORMAT};

CREATE TABLE events (
    arrival INTEGER PRIMARY KEY AUTOINCREMENT,
    id TEXT NOT NULL UNIQUE,
    counter INTEGER NOT NULL,
    device TEXT NOT NULL,
    kind TEXT NOT NULL,
    subject TEXT NOT NULL,
    pupil TEXT,
    fields TEXT NOT NULL
);
CREATE INDEX events_by_subject ON events (subject);
CREATE INDEX events_by_pupil ON events (pupil, kind);
CREATE TABLE attachments (event TEXT NOT NULL, name TEXT NOT NULL, data BLOB NOT NULL, PRIMARY KEY (event, name));

-- This machine's own: its device id, counters, the teacher's key, the PIN's hash, where the class folder is.
CREATE TABLE notes (name TEXT PRIMARY KEY, value NOT NULL) WITHOUT ROWID;
-- Pupils' events made here that the teacher is not yet known to have. `sent` is the file that each last went out in.
CREATE TABLE outbox (event TEXT PRIMARY KEY, sent TEXT) WITHOUT ROWID;
-- Files of the class folder that were merged or written here.
CREATE TABLE seen (file TEXT PRIMARY KEY) WITHOUT ROWID;
-- Pupils whose files in the class folder hold something that has expired or been erased.
CREATE TABLE untidy (pupil TEXT PRIMARY KEY) WITHOUT ROWID;
-- Where else each pupil's data is known to be, for an erasure to name. An empty pupil is all of them.
CREATE TABLE copies (pupil TEXT, kind TEXT, place TEXT, PRIMARY KEY (pupil, kind, place)) WITHOUT ROWID;

CREATE TABLE things (
    kind TEXT NOT NULL,
    subject TEXT NOT NULL,
    pupil TEXT NOT NULL,
    born INTEGER NOT NULL,
    fields TEXT NOT NULL,
    PRIMARY KEY (kind, pupil, subject)
);
CREATE TABLE attempts (
    id TEXT NOT NULL PRIMARY KEY,
    pupil TEXT NOT NULL,
    counter INTEGER NOT NULL,
    made_at REAL NOT NULL,
    day INTEGER NOT NULL,
    arrived REAL NOT NULL,
    key TEXT NOT NULL,
    phones TEXT,
    assignment TEXT,
    rank INTEGER NOT NULL,
    machine_rank INTEGER NOT NULL,
    teacher_rank INTEGER,
    disputed INTEGER NOT NULL,
    has_recording INTEGER NOT NULL,
    guessed INTEGER NOT NULL,
    model TEXT NOT NULL,
    standard TEXT,  -- what this machine last checked the marks against
    evidence TEXT NOT NULL,  -- the event that it is attached to
    sounds TEXT NOT NULL,  -- those that count toward mastery
    entry TEXT NOT NULL,
    marks TEXT NOT NULL,
    rating TEXT
);
CREATE INDEX attempts_in_order ON attempts (pupil, counter, id);
CREATE INDEX attempts_by_word ON attempts (pupil, key, rank);
CREATE INDEX attempts_by_day ON attempts (pupil, day, rank);
CREATE INDEX attempts_by_assignment ON attempts (assignment, pupil, key, counter, id, rank, phones)
    WHERE assignment IS NOT NULL;
CREATE INDEX attempts_rated ON attempts (pupil) WHERE rating IS NOT NULL;
CREATE INDEX attempts_disputed ON attempts (counter) WHERE disputed;
CREATE TABLE mastery (pupil TEXT PRIMARY KEY, sounds TEXT NOT NULL);
"""
