"""Print the bridge's calls and shapes as TypeScript, so that `tsc` can check the page's calls."""

import inspect
import json
from collections.abc import Callable, Mapping, Sequence
from enum import Enum
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from war.bridge import all_calls
from war.bridge.rules import RuleChanges, Ruleset, Typical
from war.ledger.book import DECISIONS, Query
from war.ledger.records import Player

HEADER = "// Written by `make types` from the annotations in war/bridge. Don't edit it.\n"
PLAIN: dict[object, str] = {
    bool: "boolean",
    int: "number",
    float: "number",
    str: "string",
    object: "unknown",
    Any: "any",
    NoneType: "null",
    RuleChanges: "RuleChanges",
}

shapes: dict[str, type] = {}
declared = {"RuleChanges": "export type RuleChanges = Record<string, number | string>;\n"}


def written(hint: Any) -> str:
    origin, parts = get_origin(hint), get_args(hint)
    if hint in PLAIN:
        return PLAIN[hint]
    if origin is Literal:
        return " | ".join(map(json.dumps, parts))
    if origin in (Union, UnionType):
        return " | ".join(dict.fromkeys(map(written, parts)))
    if origin in (dict, Mapping):
        return f"Record<{written(parts[0])}, {written(parts[1])}>"
    if origin in (list, Sequence) or (origin is tuple and parts[-1] is ...):
        return f"Array<{written(parts[0])}>"
    if origin is tuple:
        return f"[{', '.join(map(written, parts))}]"
    if hint.__name__ not in shapes:
        shapes[hint.__name__] = hint
        declared[hint.__name__] = declaration(hint)
    if shapes[hint.__name__] is not hint:
        raise TypeError(f"two shapes are named {hint.__name__}")
    return str(hint.__name__)


def declaration(shape: Any) -> str:
    if issubclass(shape, Enum):
        values = " | ".join(json.dumps(member.value) for member in shape)
        return f"export type {shape.__name__} = {values};\n"
    if not is_typeddict(shape):
        raise TypeError(f"{shape} has no form in JSON: use a TypedDict")
    fields = "".join(
        f"  {name}{'?' * (name in shape.__optional_keys__)}: {written(hint)};\n"
        for name, hint in get_type_hints(shape).items()
    )
    return f"{comment(shape, '')}export interface {shape.__name__} {{\n{fields}}}\n"


def signature(call: Callable[..., object]) -> str:
    hints = get_type_hints(call)
    values = [
        f"{name}{'?' * (parameter.default is not parameter.empty)}: {written(hints[name])}"
        for name, parameter in inspect.signature(call).parameters.items()
        # These two aren't among the JSON values. A `file` is sent beside them as bytes, and a
        # decision's `book` is supplied in Python.
        if name not in ("file", "book")
    ]
    takes = f"{{ {'; '.join(values)} }}" if values else "{}"
    return f"{comment(call, '  ')}  {call.__name__}: [{takes}, {written(hints['return'])}];\n"


def table(title: str, calls: Mapping[str, Callable[..., object]]) -> str:
    lines = "".join(signature(calls[name]) for name in sorted(calls))
    return f"/** Each one's values and answer. */\nexport interface {title} {{\n{lines}}}\n"


def comment(thing: object, indent: str) -> str:
    return f"{indent}/** {' '.join(thing.__doc__.split())} */\n" if thing.__doc__ else ""


if __name__ == "__main__":
    # The page uses these shapes, so declare them even if no call's signature leads to them.
    for unnamed in (Player, Query, Ruleset, Typical):
        written(unnamed)
    calls = all_calls()
    decisions = {name: each.decide for name, each in DECISIONS.items()}
    tables = [table("Calls", calls), table("Decisions", decisions)]
    print("\n".join([HEADER, *(declared[name] for name in sorted(declared)), *tables]), end="")
