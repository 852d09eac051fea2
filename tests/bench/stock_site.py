"""Assemble the stock Pyodide page that start-up is measured against."""

import json
import shutil
import zipfile
from pathlib import Path

PROJECT = Path(__file__).parents[2]
PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.*", "pyodide-lock.json", "python_stdlib.zip")


def write_stock_site(directory):
    shutil.copytree(Path(__file__).with_name("stock"), directory)
    for pattern in PYODIDE_FILES:
        for path in (PROJECT / "web/node_modules/pyodide").glob(pattern):
            shutil.copy(path, directory)
    shutil.copy(next((PROJECT / "web/.cache").glob("micropip-*.whl")), directory)
    with zipfile.ZipFile(directory / "war-0-py3-none-any.whl", "w") as wheel:
        for pattern in ("war/__init__.py", "war/bridge.py", "war/engine/*.py"):
            for path in PROJECT.glob(pattern):
                wheel.write(path, path.relative_to(PROJECT))
        wheel.writestr("war-0.dist-info/METADATA", "Metadata-Version: 2.1\nName: war\nVersion: 0\n")
        wheel.writestr("war-0.dist-info/WHEEL", "Wheel-Version: 1.0\nTag: py3-none-any\n")
        wheel.writestr("war-0.dist-info/RECORD", "")
    files = ["./", *(path.name for path in directory.iterdir())]
    (directory / "files.json").write_text(json.dumps(files))
    return directory
