"""Runs inside Pyodide during the build: packs the standard library and two wheels as bytecode.

Most of stock Pyodide's start-up goes on compiling source. Every archive made here is the same from
one build to the next, so that a release changes only the files whose source changed.
"""

import base64
import hashlib
import importlib.util
import io
import json
import marshal
import re
import sys
import zipfile
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

Files = dict[str, bytes]

PARTS = ("engine", "ledger", "bridge")
STDLIB = f"/lib/python{sys.version_info.major}{sys.version_info.minor}.zip"


def compiled_wheel(path: str) -> bytes:
    """Somebody else's wheel, with bytecode in place of source."""
    with zipfile.ZipFile(path) as wheel:
        return _wheel({name: wheel.read(name) for name in wheel.namelist()})


def engine_wheel(package: str) -> tuple[str, bytes]:
    """The name and bytes of the page's wheel: engine and bridge, with no dependencies."""
    root = Path(package)
    sources = [
        root / "__init__.py",
        *(path for part in PARTS for path in root.glob(f"{part}/*.py")),
    ]
    files = {path.relative_to(root.parent).as_posix(): path.read_bytes() for path in sources}
    (version,) = re.findall('__version__ = "(.+)"', files["war/__init__.py"].decode())
    tag = f"cp{sys.version_info.major}{sys.version_info.minor}-none-any"
    info = f"war-{version}.dist-info"
    files[f"{info}/METADATA"] = f"Metadata-Version: 2.1\nName: war\nVersion: {version}\n".encode()
    files[f"{info}/WHEEL"] = f"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: {tag}\n".encode()
    files[f"{info}/RECORD"] = b""
    return f"war-{version}-{tag}.whl", _wheel(files)


def rehearse(call: Callable[[str, str], str]) -> None:
    """Take the paths on which Python imports something late."""
    deal = {"seed": "Straße 🎄", "rules": {"pickup": "shuffle"}}
    call("deal", json.dumps({"rules": {}}))
    call("daily", json.dumps({"year": 2027, "month": 1, "day": 1}))
    call("frames", json.dumps(deal | {"start": 0, "count": 2}))
    call("address", json.dumps({"text": "#seed=%C3%A9&down=%FF"}))
    with suppress(Exception):
        call("no such call", "{}")  # Reporting a crash imports modules too.


def trimmed_stdlib() -> bytes:
    """The modules that have been imported so far, and no others."""
    specs = (getattr(module, "__spec__", None) for module in list(sys.modules.values()))
    origins = {spec.origin for spec in specs if spec and spec.origin}
    with zipfile.ZipFile(STDLIB) as stdlib:
        names = [name for name in stdlib.namelist() if f"{STDLIB}/{name}" in origins]
        return _archive(_compiled((name, stdlib.read(name)) for name in names))


def _compiled(files: Iterable[tuple[str, bytes]]) -> Files:
    result = {}
    for name, content in files:
        if name.endswith(".py"):
            code = compile(content, name, "exec", dont_inherit=True, optimize=2)
            # Twelve zero bytes: no flags, and no source whose date and size would be checked.
            result[name + "c"] = importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
        else:
            result[name] = content
    return result


def _wheel(sources: Files) -> bytes:
    record = next(name for name in sources if name.endswith(".dist-info/RECORD"))
    files = _compiled(sorted(item for item in sources.items() if item[0] != record))
    lines = [f"{name},sha256={_digest(data)},{len(data)}\n" for name, data in files.items()]
    return _archive(files | {record: f"{''.join(lines)}{record},,\n".encode()})


def _digest(data: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(data).digest()).decode().rstrip("=")


def _archive(files: Files) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in files.items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED, 9)
    return buffer.getvalue()
