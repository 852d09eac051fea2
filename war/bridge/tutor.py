"""The tutor, for the page."""

from typing import TypedDict

from war.bridge.calls import exposed
from war.bridge.deals import Deal, checked, deal
from war.bridge.rules import RuleChanges, Ruleset, ruleset
from war.engine.chosen import USUAL_RULES, chosen_in
from war.engine.rules import Rules
from war.ledger.children import Pupil, child_of
from war.tutor import album, record
from war.tutor.answers import Question, comparison_at
from war.tutor.dealer import NEWCOMER, tutors_seed
from war.tutor.hints import Hint
from war.tutor.kinds import KINDS, kind_of
from war.tutor.progress import Progress, progress
from war.tutor.recap import ranks_of
from war.tutor.square import Square
from war.tutor.worked_round import worked_round


class Example(TypedDict):
    """A worked round, which the child's side wins: each side's ranks, and what they are worth."""

    you: list[str]
    computer: list[str]
    values: tuple[float, float]


class AlbumPages(TypedDict):
    """A square for the kind of game that was asked for, and for each other that has a card.

    The child has earned so many `animals`, and has turned `towardsNext` of the `needed` cards.
    """

    squares: list[Square]
    animals: int
    towardsNext: int
    needed: int


@exposed
def kinds_of_game() -> dict[str, Ruleset]:
    """The kinds of game by name, the easiest first."""
    return {name: ruleset(kind.rules) for name, kind in KINDS.items()}


@exposed
def example(seed: str, rules: RuleChanges, chosen: str | None = None) -> Example:
    """What to show before a child's first game."""
    dealt = checked(seed, rules)
    flip = worked_round(*dealt, chosen_in(chosen, dealt.rules))
    values = flip.your_value, flip.their_value
    return {"you": ranks_of(flip.yours), "computer": ranks_of(flip.theirs), "values": values}


@exposed
def hint(
    seed: str, rules: RuleChanges, position: int, question: Question, chosen: str | None = None
) -> Hint:
    """The way to an answer that was missed.

    Where cards make a value, a child who misses the side is shown how to work out the opponent's.
    """
    dealt = checked(seed, rules)
    numbers = chosen_in(chosen, dealt.rules)
    flip = comparison_at(*dealt, position, numbers)
    explain = kind_of(dealt.rules, numbers).hint
    if question == "side" and dealt.rules.has_value:
        return explain(flip.theirs, flip.yours, dealt.rules)
    way = explain(flip.yours, flip.theirs, dealt.rules)
    return way | {"strategy": "upset"} if flip.is_upset else way


@exposed
def next_deal(pupil: Pupil, rules: RuleChanges, chosen: str | None = None) -> Deal:
    """A fresh deal, picked for this child.

    If the rules make too long a game for a child, the kind that they last played is dealt instead.
    """
    child, wanted = child_of(pupil), Rules.from_mapping(rules)
    if chosen:
        wanted = wanted if wanted.face_up == 1 else USUAL_RULES
    elif not ruleset(wanted)["isShort"]:
        wanted = record.latest_kind(child.learning).rules
    seed = tutors_seed(child, wanted, chosen_in(chosen, wanted))
    return deal(wanted.changes(), seed, chosen) | {"isTutors": True}


@exposed
def pupil_progress(
    pupil: Pupil, today: str, rules: RuleChanges | None = None, chosen: str | None = None
) -> Progress:
    """The report for a parent. `rules` and `chosen` are of the child's game, if they have one."""
    child = child_of(pupil)
    if rules is None:
        return progress(child, record.latest_kind(child.learning), today)
    played = Rules.from_mapping(rules)
    return progress(child, kind_of(played, chosen_in(chosen, played)), today, bool(chosen))


@exposed
def pupil_album(pupil: Pupil, kind: str | None = None) -> AlbumPages:
    child = child_of(pupil)
    cards = album.with_todays(album.read(pupil.get("album")), child, KINDS.values())
    names = dict.fromkeys(name for name in [kind, *KINDS] if name == kind or name in cards["kinds"])
    return {
        "squares": [album.square_of(cards, KINDS[name]) for name in names if name],
        "animals": album.animals(cards, child.learning),
        "towardsNext": album.turned(cards) % album.CARDS_FOR_AN_ANIMAL,
        "needed": album.CARDS_FOR_AN_ANIMAL,
    }


@exposed
def class_link(kind: str, same_deal: bool, chosen: str | None = None) -> str:
    """What follows the # in a teacher's link. Chosen numbers imply the rules and the rest."""
    rules = USUAL_RULES if chosen else KINDS[kind].rules
    numbers = chosen_in(chosen, rules)
    seed = [f"seed={tutors_seed(NEWCOMER, rules, numbers)}"] if same_deal else []
    if numbers:
        return "&".join([*seed, str(numbers)])
    return "&".join([*seed, *rules.summary.split(), "little=value"])
