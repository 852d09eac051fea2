"""The tutor, for the page."""

from typing import TypedDict
from urllib.parse import urlencode

from war.bridge.calls import exposed
from war.bridge.deals import Deal, checked, deal
from war.bridge.rules import RuleChanges, Ruleset, ruleset
from war.engine.rules import Rules
from war.ledger.children import Pupil
from war.tutor import record
from war.tutor.answers import Question, comparison_at
from war.tutor.dealer import NEWCOMER, tutors_seed
from war.tutor.hints import Hint
from war.tutor.kinds import KINDS, kind_of
from war.tutor.knowledge import Child
from war.tutor.progress import Progress, progress
from war.tutor.recap import ranks_of
from war.tutor.worked_round import worked_round


class Example(TypedDict):
    """A worked round, which the child's side wins: each side's ranks, and what they are worth."""

    you: list[str]
    computer: list[str]
    values: tuple[float, float]


@exposed
def kinds_of_game() -> dict[str, Ruleset]:
    """The kinds of game by name, the easiest first."""
    return {name: ruleset(kind.rules) for name, kind in KINDS.items()}


@exposed
def example(seed: str, rules: RuleChanges) -> Example:
    """What to show before a child's first game."""
    flip = worked_round(*checked(seed, rules))
    values = flip.your_value, flip.their_value
    return {"you": ranks_of(flip.yours), "computer": ranks_of(flip.theirs), "values": values}


@exposed
def hint(seed: str, rules: RuleChanges, position: int, question: Question) -> Hint:
    """The way to an answer that was missed.

    Where cards make a value, a child who misses the side is shown how to work out the opponent's.
    """
    dealt = checked(seed, rules)
    flip = comparison_at(*dealt, position)
    explain = kind_of(dealt.rules).hint
    if question == "side" and dealt.rules.has_value:
        return explain(flip.theirs, flip.yours, dealt.rules)
    way = explain(flip.yours, flip.theirs, dealt.rules)
    return way | {"strategy": "upset"} if flip.is_upset else way


@exposed
def next_deal(pupil: Pupil, rules: RuleChanges) -> Deal:
    """A fresh deal, chosen for this child.

    If the rules make too long a game for a child, the kind that they last played is dealt instead.
    """
    child, wanted = _child(pupil), Rules.from_mapping(rules)
    if not ruleset(wanted)["isShort"]:
        wanted = record.latest_kind(child.learning).rules
    return deal(wanted.changes(), tutors_seed(child, wanted))


@exposed
def pupil_progress(pupil: Pupil, today: str, rules: RuleChanges | None = None) -> Progress:
    """The report for a parent. `rules` are those of the child's game, if they have one."""
    child = _child(pupil)
    if rules is None:
        return progress(child, record.latest_kind(child.learning), today)
    return progress(child, kind_of(Rules.from_mapping(rules)), today)


@exposed
def class_link(kind: str, same_deal: bool) -> str:
    """What follows the # in a teacher's link."""
    rules = KINDS[kind].rules
    seed = {"seed": tutors_seed(NEWCOMER, rules)} if same_deal else {}
    return urlencode({**seed, **rules.changes(), "little": "value"})


def _child(pupil: Pupil) -> Child:
    return Child(record.merged(record.read(pupil.get("learning"))), pupil.get("confusions", {}))
