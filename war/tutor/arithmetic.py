"""How a teacher would have a child work out what one side's two cards make."""

from collections.abc import Iterable

from war.engine.rules import Rules
from war.tutor.hints import Group, Groups, Hand, Hint, Line

# The times tables, from the easiest to work with. A product is explained by its easier factor.
_EASIEST_TABLES = (1, 10, 2, 5, 9, 3, 4, 6, 7, 8)


def sum_hint(hand: Hand, _other: Hand, _rules: Rules) -> Hint:
    small, large = sorted(hand)
    total = small + large
    if small == large and 5 < large < 10:
        rest = large - 5
        return _hops("doubleFives", [0, 5, 10, 10 + rest, total], rest=rest)
    if small == large:
        return _hops("double", [0, large, total], number=large)
    if large == small + 1 and 3 <= small <= 7:
        return _hops("nearDouble", [0, small, 2 * small, total], number=small, double=2 * small)
    if large < 10 < total:
        return _hops("makeTen", [large, 10, total], start=large, fill=10 - large, rest=total - 10)
    return _steps("countOn", range(large, total + 1), start=large, hops=small)


def difference_hint(hand: Hand, _other: Hand, _rules: Rules) -> Hint:
    large, small = hand
    if large == small:
        return _hops("takeAll", [large, 0], number=large)
    if small < large - small:
        return _steps("countBack", range(large, large - small - 1, -1), start=large, hops=small)
    line = _line(list(range(small, large + 1)), named=[small, large])
    line.update({"countsHops": True, "result": large - small})
    return Hint(strategy="countUp", numbers={"start": small, "end": large}, picture=line)


def product_hint(hand: Hand, _other: Hand, _rules: Rules) -> Hint:
    table, other = sorted(hand, key=_hardness)
    if table == 1:
        return _groups("oneGroup", other, [Group(role="first", total=None)])
    if table in (5, 10):
        running = [Group(role="first", total=table * count) for count in range(1, other + 1)]
        return _groups("countInGroups", table, running)
    if table == 2:
        return _groups("twoGroups", other, [*_known(1, other), Group(role="added", total=None)])
    if table == 9:
        nine = [Group(role="first", total=None) for _ in range(9)]
        tenth = Group(role="removed", total=10 * other)
        return _groups("tenLessOne", other, [*nine, tenth], part=10 * other)
    base = max(each for each in (2, 5, 10) if each < table)
    added = [Group(role="added", total=None) for _ in range(table - base)]
    groups = [*_known(base, other), *added]
    return _groups("someMore", other, groups, base=base, part=base * other, count=len(added))


def _hardness(table: int) -> int:
    """House rules bring tables beyond ten, which are the hardest."""
    return _EASIEST_TABLES.index(table) if table <= 10 else table


def _hops(strategy: str, stops: list[int], **numbers: int) -> Hint:
    """A few long hops. Each place where one starts is named."""
    return Hint(strategy=strategy, numbers=numbers, picture=_line(stops, named=stops[:-1]))


def _steps(strategy: str, places: Iterable[int], **numbers: int) -> Hint:
    """Hops of one. Only the start is named, since the child is to count from there."""
    stops = list(places)
    return Hint(strategy=strategy, numbers=numbers, picture=_line(stops, named=stops[:1]))


def _line(stops: list[int], named: list[int]) -> Line:
    """The line runs between multiples of five, and always has ten on it."""
    start = min(*stops, 10) // 5 * 5
    end = -(-max(*stops, 10, start + 10) // 5) * 5
    return {
        "kind": "line",
        "start": start,
        "end": end,
        "stops": stops,
        "named": sorted({*named, 10}),
        "countsHops": False,
        "result": stops[-1],
    }


def _known(count: int, each: int) -> list[Group]:
    """The groups that a strategy starts from, with what they make under the last."""
    before = [Group(role="first", total=None) for _ in range(count - 1)]
    return [*before, Group(role="first", total=count * each)]


def _groups(strategy: str, each: int, groups: list[Group], **numbers: int) -> Hint:
    result = each * sum(group["role"] != "removed" for group in groups)
    picture = Groups(kind="groups", each=each, groups=groups, result=result)
    return Hint(strategy=strategy, numbers={"each": each, **numbers}, picture=picture)
