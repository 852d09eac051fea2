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
# `json.loads(bytes)` detects its input's encoding, and may need any of these codecs.
JSON_CODECS = ["utf-8-sig", *(f"utf-{bits}{end}" for bits in (16, 32) for end in ("", "be", "le"))]
# Names of the functions that a standard module uses only when it is run as a command. What they
# import is left out.
COMMANDS = re.compile(r"_?(main|test|parse_args).*")
# A wheel's metadata and licences, which are kept although nothing imports them.
PAPERS = re.compile(r"\.dist-info/|LICENSE")
# Pyodide and micropip import these modules but never use them. They manage without the OPTIONAL
# ones, so those are left out. The EMPTIED ones have to exist, so each becomes an empty file. If our
# own wheel imports one of either kind, it is kept whole.
OPTIONAL = ("_ssl", "bz2", "compression", "lzma", "ssl")
EMPTIED = ("locale", "tarfile")
# Python runs this as it starts, to make garbage collection rarer. Importing leaves next to no
# garbage, so collecting as often as usual would only slow the start.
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
    """The files of the standard library that the page needs.

    They are those that have been imported so far, and those that the wheel might import later.
    """
    trees = [ast.parse(data) for name, data in _read(wheel).items() if name.endswith(".py")]
    nodes = [node for tree in trees for node in ast.walk(tree)]
    stdlib = _read(STDLIB)
    for name in [name for name in sys.modules if name.partition(".")[0] in OPTIONAL + EMPTIED]:
        del sys.modules[name]
    for name in sorted(set(_imports(nodes))):
        # If Pyodide lacks this module, the import fails the build now, and not a game later.
        path = name.replace(".", "/")
        importlib.import_module(name)
        source = stdlib.get(f"{path}.py") or stdlib.get(f"{path}/__init__.py", b"")
        for late in _imports(_inside_functions(ast.parse(source))):
            with suppress(ImportError):  # Some exist only on other operating systems.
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
    """Import the codecs and `_strptime`, if the wheel may need them.

    Python's C code imports those, so there is no `import` statement to find. Instead, each one-word
    string in the wheel is tried as a codec's name.
    """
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
            # The rest of a .pyc header is flags and the source's date and size. All twelve bytes
            # are zero, since there is no source to check them against.
            result[name + "c"] = importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
        else:
            result[name] = content
    return result


def _put_on_one_line(tree: ast.AST) -> None:
    """Give every node line number 1, since real line numbers take a seventh of the bytecode.

    Only our own code keeps its line numbers, for the sake of tracebacks.
    """
    for node in ast.walk(tree):
        if hasattr(node, "lineno"):
            vars(node).update(lineno=1, end_lineno=1, col_offset=0, end_col_offset=0)


def _digest(data: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(data).digest()).decode().rstrip("=")


def _archive(files: Files) -> bytes:
    """A zip of the files, without compression.

    The site's brotli compresses the whole zip better than zip would each file, and Python then has
    nothing to decompress.
    """
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in files.items():
            archive.writestr(zipfile.ZipInfo(name), content)
    return buffer.getvalue()
