"""Runs inside Pyodide during the build: repacks wheels and the standard library as bytecode.

Most of stock Pyodide's start goes on compiling source. Every archive made here is the same from one
build to the next, so that a release changes only the files whose source changed.
"""

import ast
import base64
import codecs
import hashlib
import importlib.util
import io
import marshal
import re
import site
import sys
import zipfile
from collections.abc import Iterable, Iterator
from contextlib import suppress

Files = dict[str, bytes]

VERSION = f"{sys.version_info.major}{sys.version_info.minor}"
STDLIB = f"/lib/python{VERSION}.zip"
# `json.loads(bytes)` picks among these.
JSON_CODECS = ["utf-8-sig", *(f"utf-{bits}{end}" for bits in (16, 32) for end in ("", "be", "le"))]
# The standard library's modules have these for when they are run as a command.
COMMANDS = re.compile(r"_?(main|test|parse_args).*")
PAPERS = re.compile(r"\.dist-info/|LICENSE")
# Pyodide and micropip import these and never use them. They do without the first kind, and are
# content with an empty file for the second. A module that our wheel imports stays whole.
OPTIONAL = ("_ssl", "bz2", "compression", "lzma", "ssl")
EMPTIED = ("locale", "tarfile")
# Importing leaves next to no garbage, so looking for it as often as usual only slows the start.
SITECUSTOMIZE = b"import gc; gc.set_threshold(100_000)"


def compiled_wheel(path: str, is_ours: bool) -> tuple[str, bytes]:
    """The name and bytes of a wheel with bytecode in place of source, tagged for this Python."""
    tags = "py3-none-any", f"cp{VERSION}-none-any"
    files = _read(path)
    if not is_ours:
        kept = {*_imported_from(site.getsitepackages()[0]), *filter(PAPERS.search, files)}
        files = {name: content for name, content in files.items() if name in kept}
    files = _compiled(files, with_lines=is_ours)
    (record,) = (name for name in files if name.endswith(".dist-info/RECORD"))
    about = record.replace("RECORD", "WHEEL")
    files[about] = files[about].decode().replace(*tags).encode()
    del files[record]
    lines = [f"{name},sha256={_digest(data)},{len(data)}\n" for name, data in files.items()]
    files[record] = f"{''.join(lines)}{record},,\n".encode()
    return path.lstrip("/").replace(*tags), _archive(files)


def needed_stdlib(wheel: str) -> list[str]:
    """The files that have been imported so far, and those that the wheel might import later."""
    trees = [ast.parse(data) for name, data in _read(wheel).items() if name.endswith(".py")]
    nodes = [node for tree in trees for node in ast.walk(tree)]
    stdlib = _read(STDLIB)
    for name in [name for name in sys.modules if name.partition(".")[0] in OPTIONAL + EMPTIED]:
        del sys.modules[name]
    for name in sorted(set(_imports(nodes))):
        # A module that the page lacks fails the build, and not a player's tap.
        path = name.replace(".", "/")
        importlib.import_module(name)
        source = stdlib.get(f"{path}.py") or stdlib.get(f"{path}/__init__.py", b"")
        for late in _imports(_inside_functions(ast.parse(source))):
            with suppress(ImportError):  # It is for another system.
                importlib.import_module(late)
    _import_what_c_would(nodes)
    return sorted(_imported_from(STDLIB))


def compiled_stdlib(names: Iterable[str]) -> bytes:
    stdlib = _read(STDLIB)
    kept = {f"{name}.py": b"" for name in EMPTIED} | {name: stdlib[name] for name in names}
    return _archive(_compiled(kept | {"sitecustomize.py": SITECUSTOMIZE}, with_lines=False))


def _imported_from(folder: str) -> set[str]:
    specs = (getattr(module, "__spec__", None) for module in list(sys.modules.values()))
    origins = (spec.origin for spec in specs if spec and spec.origin)
    return {path.removeprefix(f"{folder}/") for path in origins if path.startswith(f"{folder}/")}


def _imports(nodes: Iterable[ast.AST]) -> Iterator[str]:
    for node in nodes:
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            yield node.module
            yield from _submodules(node.module, [alias.name for alias in node.names])


def _submodules(package: str, names: list[str]) -> Iterator[str]:
    for name in names:
        with suppress(ImportError, ValueError):
            if importlib.util.find_spec(f"{package}.{name}"):
                yield f"{package}.{name}"


def _inside_functions(tree: ast.AST) -> Iterator[ast.AST]:
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef) and not COMMANDS.fullmatch(node.name):
            yield from ast.walk(node)


def _import_what_c_would(nodes: list[ast.AST]) -> None:
    """Codecs and `strptime` are imported from C, with no statement to be found."""
    constants = (node.value for node in nodes if isinstance(node, ast.Constant))
    words = {each for each in constants if isinstance(each, str) and re.fullmatch(r"[\w-]+", each)}
    for word in [*JSON_CODECS, *sorted(words)]:
        with suppress(LookupError):
            codecs.lookup(word)
    if any(isinstance(node, ast.Attribute) and node.attr == "strptime" for node in nodes):
        importlib.import_module("_strptime")


def _read(path: str) -> Files:
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in sorted(archive.namelist())}


def _compiled(files: Files, with_lines: bool) -> Files:
    result = {}
    for name, content in files.items():
        if name.endswith(".py"):
            tree = ast.parse(content)
            if not with_lines:
                _put_on_one_line(tree)
            code = compile(tree, name, "exec", dont_inherit=True, optimize=2)
            # Twelve zero bytes: no flags, and no source whose date and size would be checked.
            result[name + "c"] = importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
        else:
            result[name] = content
    return result


def _put_on_one_line(tree: ast.AST) -> None:
    """Line numbers take a seventh of the bytes. Only our own are worth that in a traceback."""
    for node in ast.walk(tree):
        if hasattr(node, "lineno"):
            vars(node).update(lineno=1, end_lineno=1, col_offset=0, end_col_offset=0)


def _digest(data: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(data).digest()).decode().rstrip("=")


def _archive(files: Files) -> bytes:
    """Uncompressed: brotli does better on the whole, and Python has nothing to inflate."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in files.items():
            archive.writestr(zipfile.ZipInfo(name), content)
    return buffer.getvalue()
