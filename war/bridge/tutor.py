"""The tutor, for the page."""

from typing import TypedDict
from urllib.parse import urlencode

from war.bridge.calls import exposed
from war.bridge.deals import Deal, checked, deal
from war.bridge.rules import RuleChanges, ruleset
from war.engine.rules import FROM_AGE, Rules
from war.engine.seeds import new_seed
from war.ledger.children import Pupil
from war.tutor import record
from war.tutor.dealer import SEEDS_TO_CHOOSE_FROM, best_seed
from war.tutor.kinds import KINDS, kind_of, latest_kind
from war.tutor.knowledge import Child
from war.tutor.progress import Progress, progress
from war.tutor.questions import FlipQuestion, question_at


class KindOfGame(TypedDict):
    """In a game that `hasValue`, a child can be asked what their own cards come to."""

    rules: RuleChanges
    fromAge: int
    hasValue: bool


@exposed
def kinds_of_game() -> dict[str, KindOfGame]:
    """The kinds of game by name, the easiest first."""
    return {
        name: {
            "rules": rules.changes(),
            "fromAge": FROM_AGE[rules.preset],
            "hasValue": rules.has_value,
        }
        for name, rules in KINDS.items()
        if rules.preset
    }


@exposed
def question(seed: str, rules: RuleChanges, position: int) -> FlipQuestion:
    return question_at(*checked(seed, rules), position)


@exposed
def next_deal(pupil: Pupil, rules: RuleChanges) -> Deal:
    """A fresh deal, rich in what this child finds hard.

    If the rules make too long a game for a child, the kind that they last played is dealt instead.
    """
    child, wanted = _child(pupil), Rules.from_mapping(rules)
    if not ruleset(wanted)["isShort"]:
        wanted = KINDS[latest_kind(child.learning)]
    seeds = [new_seed() for _ in range(SEEDS_TO_CHOOSE_FROM)]
    return deal(wanted.changes(), best_seed(child, wanted, seeds))


@exposed
def pupil_progress(pupil: Pupil, today: str, rules: RuleChanges | None = None) -> Progress:
    """The report for a parent. `rules` are those of the child's game, if they have one."""
    child = _child(pupil)
    kind = latest_kind(child.learning) if rules is None else kind_of(Rules.from_mapping(rules))
    return progress(child, kind, today)


@exposed
def class_link(kind: str, asks_value: bool, same_deal: bool) -> str:
    """What follows the # in a teacher's link."""
    rules = KINDS[kind]
    seed = {"seed": new_seed()} if same_deal else {}
    little = "value" if asks_value and rules.has_value else "yes"
    return urlencode({**seed, **rules.changes(), "little": little})


def _child(pupil: Pupil) -> Child:
    return Child(record.merged(record.read(pupil.get("learning"))), pupil.get("confusions", {}))
