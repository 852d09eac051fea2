"""Writing the site into a folder, without ever replacing a file that came from elsewhere."""

import hashlib
import os
import secrets
from pathlib import Path

from war import WarError
from war.engine.errors import excerpt

RECORD = ".war-build"
RECORD_HEADING = "# What `war build` has written here, and so may replace.\n"


def write_files(files: dict[str, bytes], target: Path) -> None:
    """In the order given. Nothing is written unless all may be."""
    try:
        _write(files, target)
    except OSError as error:
        raise OSError(f"can't write the site into {_shown(target)}: {error.strerror}") from None


def _write(files: dict[str, bytes], target: Path) -> None:
    if target.exists() and not target.is_dir():
        raise WarError(f"{_shown(target)} is a file: name a folder to write the site into")
    changed = {name: new for name, new in files.items() if _content(target / name) != new}
    written = _written_before(target)
    refusal = _in_the_way if (target / RECORD).exists() else _in_unknown_folder
    folders = {target / folder for name in changed for folder in Path(name).parents}
    for folder in sorted(folders):
        if os.path.lexists(folder) and not folder.is_dir():
            raise refusal(folder)
    for name in changed:
        if os.path.lexists(target / name) and not _is_ours(target / name, written):
            raise refusal(target / name)
    # The record comes first, so that an interrupted build can be run again.
    hashes = sorted(written | set(map(_hash, files.values())))
    record = RECORD_HEADING + "".join(f"{one}\n" for one in hashes)
    for name, content in ({RECORD: record.encode()} | changed).items():
        _replace(target / name, content)


def _written_before(target: Path) -> set[str]:
    """The hashes of what earlier builds wrote."""
    record = _content(target / RECORD) or b""
    if record.startswith(RECORD_HEADING.encode()):
        return set(record.decode(errors="replace").splitlines()[1:])
    if os.path.lexists(target / RECORD):
        raise _in_the_way(target / RECORD)
    return set()


def _is_ours(path: Path, written: set[str]) -> bool:
    return path.is_file() and not path.is_symlink() and _hash(path.read_bytes()) in written


def _in_the_way(path: Path) -> WarError:
    advice = "move it away, or name an empty or new folder"
    return WarError(f"{_shown(path)} belongs to another site, or has been edited: {advice}")


def _in_unknown_folder(path: Path) -> WarError:
    cause = f"the folder has no {RECORD}, War's record of what it wrote there"
    guess = "It may be another site, or one built by War 1.0"
    advice = "name an empty or new folder"
    return WarError(f"{_shown(path)} is in the way, and {cause}. {guess}: {advice}")


def _replace(path: Path, content: bytes) -> None:
    """Whole or not at all, for a visitor and for the next build."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".war-{secrets.token_hex(8)}")
    try:
        partial.write_bytes(content)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def _content(path: Path) -> bytes | None:
    return path.read_bytes() if path.is_file() else None


def _hash(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _shown(path: object) -> str:
    return excerpt(path, most=200)
