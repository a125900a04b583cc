"""The tables of a class file."""

APPLICATION_ID = 0x54555452  # "TUTR"
FORMAT = 2

LOG = {
    "events": """
        CREATE TABLE {schema}.events (
            arrival INTEGER PRIMARY KEY AUTOINCREMENT,
            id TEXT NOT NULL UNIQUE,
            counter INTEGER NOT NULL,
            device TEXT NOT NULL,
            kind TEXT NOT NULL,
            subject TEXT NOT NULL,
            pupil TEXT,
            fields TEXT NOT NULL
        );
        CREATE INDEX {schema}.events_by_subject ON events (subject);
        CREATE INDEX {schema}.events_by_pupil ON events (pupil, kind)""",
    "attachments": """
        CREATE TABLE {schema}.attachments (
            event TEXT NOT NULL, name TEXT NOT NULL, data BLOB NOT NULL, PRIMARY KEY (event, name)
        )""",
    "things": """
        CREATE TABLE {schema}.things (
            kind TEXT NOT NULL,
            subject TEXT NOT NULL,
            pupil TEXT NOT NULL,
            born INTEGER NOT NULL,
            fields TEXT NOT NULL,
            PRIMARY KEY (kind, pupil, subject)
        )""",
    "attempts": """
        CREATE TABLE {schema}.attempts (
            id TEXT NOT NULL PRIMARY KEY,
            pupil TEXT NOT NULL,
            counter INTEGER NOT NULL,
            made_at REAL NOT NULL,
            day INTEGER NOT NULL,
            arrived REAL,  -- unknown until this machine's clock can be believed
            misdated INTEGER NOT NULL,  -- made_at is this machine's correction, which the log does not have yet
            key TEXT NOT NULL,
            phones TEXT,
            assignment TEXT,
            place INTEGER,  -- among the tries at a test
            void INTEGER NOT NULL,
            provisional INTEGER NOT NULL,
            rank INTEGER NOT NULL,
            machine_rank INTEGER NOT NULL,
            teacher_rank INTEGER,
            disputed INTEGER NOT NULL,
            has_recording INTEGER NOT NULL,
            expired INTEGER NOT NULL,
            guessed INTEGER NOT NULL,
            model TEXT NOT NULL,
            standard TEXT,  -- what this machine last checked the marks against
            evidence TEXT NOT NULL,  -- the event that it is attached to
            sounds TEXT NOT NULL,  -- those that count toward mastery
            entry TEXT NOT NULL,
            marks TEXT NOT NULL,
            rating TEXT
        );
        CREATE INDEX {schema}.attempts_in_order ON attempts (pupil, counter, id);
        CREATE INDEX {schema}.attempts_by_word ON attempts (pupil, key, rank);
        CREATE INDEX {schema}.attempts_by_day ON attempts (pupil, day, rank);
        CREATE INDEX {schema}.attempts_by_assignment
            ON attempts (assignment, pupil, key, place, counter, id, rank, phones, void) WHERE assignment IS NOT NULL;
        CREATE INDEX {schema}.attempts_unplaced ON attempts (assignment) WHERE place IS NULL;
        CREATE INDEX {schema}.attempts_undated ON attempts (arrived) WHERE arrived IS NULL OR misdated;
        CREATE INDEX {schema}.attempts_provisional ON attempts (counter) WHERE provisional;
        CREATE INDEX {schema}.attempts_rated ON attempts (pupil) WHERE rating IS NOT NULL;
        CREATE INDEX {schema}.attempts_disputed ON attempts (counter) WHERE disputed""",
    "mastery": "CREATE TABLE {schema}.mastery (pupil TEXT PRIMARY KEY, sounds TEXT NOT NULL)",
}
"""The events with their attachments, and the three tables that are derived from them.

In a pupil's copy those on the disk hold only what is public, and tables of the same names in memory hide them.
"""

SEALED = {
    "parcels": """
        CREATE TABLE parcels (
            id TEXT PRIMARY KEY,  -- of its one event, if it was made here
            origin TEXT NOT NULL,
            pigeonhole TEXT NOT NULL,
            secret TEXT,
            pupil TEXT,  -- only where it was sealed here without their code, for an erasure to find it by
            is_attempt INTEGER NOT NULL,
            events TEXT NOT NULL,
            box BLOB NOT NULL
        );
        CREATE INDEX parcels_by_pigeonhole ON parcels (pigeonhole, origin)""",
    "recordings": """
        CREATE TABLE recordings (
            event TEXT PRIMARY KEY,
            parcel TEXT NOT NULL,
            for_pupil BLOB,  -- never leaves this machine
            for_teacher BLOB NOT NULL
        );
        CREATE INDEX recordings_by_parcel ON recordings (parcel)""",
}
"""Everything else in a pupil's copy."""

LOCAL = {
    # Its device id, counters, the teacher's key, the PIN's hash, where the class folder is.
    "notes": "CREATE TABLE notes (name TEXT PRIMARY KEY, value NOT NULL) WITHOUT ROWID",
    # Pupils' events made here that the teacher is not yet known to have. `sent` is the file that each last went out in.
    "outbox": "CREATE TABLE outbox (event TEXT PRIMARY KEY, sent TEXT) WITHOUT ROWID",
    # Files of the class folder that were merged or written here, and whose events each holds.
    "seen": "CREATE TABLE seen (file TEXT, holder TEXT, PRIMARY KEY (file, holder)) WITHOUT ROWID",
    # Those that could not be read, and since when.
    "unread": "CREATE TABLE unread (file TEXT PRIMARY KEY, since REAL NOT NULL) WITHOUT ROWID",
    # Holders whose files in the class folder are to be written anew, as when something in them has expired.
    "untidy": "CREATE TABLE untidy (pupil TEXT PRIMARY KEY) WITHOUT ROWID",
    # Where else each pupil's data is known to be, for an erasure to name. An empty pupil is all of them.
    "copies": "CREATE TABLE copies (pupil TEXT, kind TEXT, place TEXT, PRIMARY KEY (pupil, kind, place)) WITHOUT ROWID",
}
"""This machine's own."""

TABLES = LOG | SEALED | LOCAL


def creating(*tables: str, schema: str = "main") -> list[str]:
    """The statements that make these tables and their indexes."""
    return [statement for table in tables for statement in TABLES[table].format(schema=schema).split(";")]
