"""The data folder that release c34ff26 left, and ways to look inside a database."""

import json
import lzma
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

STORED = Path(__file__).with_name("c34ff26")
LEFT = json.loads((STORED / "left.json").read_text())


def unpack(folder):
    folder.mkdir(exist_ok=True)
    packed = (STORED / "spades.sqlite3.xz").read_bytes()
    (folder / "spades.sqlite3").write_bytes(lzma.decompress(packed))
    shutil.copy(STORED / "secret_key", folder)
    return folder


def opened(folder):
    return closing(sqlite3.connect(folder / "spades.sqlite3"))


def contents(folder):
    """Each table's rows, as dicts."""
    with opened(folder) as database:
        database.row_factory = sqlite3.Row
        tables = database.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        return {
            name: [dict(row) for row in database.execute(f'SELECT * FROM "{name}" ORDER BY 1')]
            for (name,) in tables
        }
