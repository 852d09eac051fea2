"""Bring a database up to date. To change the schema, add the next numbered file to schema/."""

from pathlib import Path
from sqlite3 import Connection

from war import WarError

# "War!" in ASCII. SQLite keeps it in the file's header, which tells our files from others.
APPLICATION_ID = 0x57617221
STEPS = sorted(Path(__file__).with_name("schema").glob("*.sql"), key=lambda step: int(step.stem))


def migrate(db: Connection) -> None:
    (application,) = db.execute("PRAGMA application_id").fetchone()
    (version,) = db.execute("PRAGMA user_version").fetchone()
    is_blank = version == 0 and db.execute("SELECT 1 FROM sqlite_master").fetchone() is None
    if application != APPLICATION_ID and not is_blank:
        raise WarError("it belongs to another program")
    if version > len(STEPS):
        raise WarError(
            f"a newer War wrote it (schema {version}, and this one reads up to {len(STEPS)}), "
            "so upgrade War"
        )
    for number, step in enumerate(STEPS[version:], start=version + 1):
        # A step and its number are committed together, so a crash can't leave half of one.
        db.executescript(
            f"BEGIN IMMEDIATE; {step.read_text('utf-8')}\n"
            f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {number}; COMMIT;"
        )
