"""The ledger's decisions, for the page."""

from war.bridge.calls import exposed
from war.engine.errors import WarError
from war.engine.rules import Rules

# Importing a module registers its decisions.
from war.ledger import accounts, backup, challenges, exports, imports, sync, upkeep  # noqa: F401
from war.ledger.book import DECISIONS, Entry, Read, Reply
from war.ledger.records import RuleChanges, StandIn

# These need no stored record, so they are plain calls and not decisions.
exposed(backup.check_backup_size)
exposed(backup.read_backup)
exposed(imports.replay_part)


@exposed
def reads() -> dict[str, list[Read]]:
    """What each decision must be brought."""
    return {name: decision.reads for name, decision in DECISIONS.items()}


@exposed
def consult(
    decision: str,
    values: dict[str, object],
    found: dict[str, list[Entry]],
    stand_ins: list[StandIn],
) -> Reply | None:
    """Make a decision. Gives None if it needs its rare reads too."""
    return DECISIONS[decision].make(found, stand_ins, values)


@exposed
def presets(mixes: list[RuleChanges]) -> list[str | None]:
    """The name of each mix of rules, for a list of saves."""
    return [_name(mix) for mix in mixes]


def _name(mix: RuleChanges) -> str | None:
    try:
        return Rules.from_mapping(mix).name
    except WarError:
        return None
