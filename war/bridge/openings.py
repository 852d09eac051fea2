"""A fresh deal with the answers that its first flips need, for a visit that has no Python yet."""

from typing import TypedDict

from war.bridge.calls import CALLS, exposed
from war.bridge.deals import Deal, deal
from war.bridge.rules import RuleChanges


class Opening(TypedDict):
    """Each of `answers` is a call's name, its values and its answer."""

    deal: Deal
    answers: list[tuple[str, dict[str, object], object]]


@exposed
def opening(rules: RuleChanges, count: int, seed: str | None = None) -> Opening:
    """With the first `count` frames. Without a seed, a fresh one."""
    dealt = deal(rules, seed)
    questions: dict[str, dict[str, object]] = {
        "address": {"text": f"#{dealt['link']}"},
        "frames": {"seed": dealt["seed"], "rules": dealt["rules"], "start": 0, "count": count},
    }
    answers = [(name, values, CALLS[name](**values)) for name, values in questions.items()]
    return {"deal": dealt, "answers": answers}
