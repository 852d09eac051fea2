"""The ledger's decisions, for the page."""

from collections.abc import Callable
from typing import TypedDict

from war.bridge.calls import exposed
from war.bridge.deals import Deal, checked, described
from war.engine.errors import WarError
from war.engine.game import Game
from war.engine.rules import Rules
from war.ledger import accounts, backup, daily, exports, history, imports, players, saves, sync
from war.ledger.book import Found, Reply, decide
from war.ledger.records import RuleChanges
from war.ledger.scoring import Ending, ending_of

_DECISIONS: list[Callable[..., object]] = [
    players.open_ledger,
    players.recount,
    players.add_player,
    players.rename_player,
    players.remove_player,
    players.prefer,
    players.note_mistake,
    players.device_board,
    history.finish,
    saves.check_saves,
    saves.challenge_sent,
    daily.daily_streak,
    accounts.sign_in,
    accounts.sign_out,
    accounts.forget_account,
    sync.next_request,
    exports.write_backup,
    exports.write_history,
    imports.merge_backup,
]
DECISIONS = {decision.__name__: decision for decision in _DECISIONS}

# These rest on no record.
exposed(backup.check_backup_size)
exposed(backup.read_backup)
exposed(imports.replay_claims)


class DealName(TypedDict):
    seed: str
    rules: RuleChanges


class Played(TypedDict):
    deal: Deal
    ending: Ending


@exposed
def consult(decision: str, values: dict[str, object], found: list[Found], guest: str) -> Reply:
    """Make a decision on the records found so far, or ask for more."""
    return decide(DECISIONS[decision], found, guest, values)


@exposed
def results(deals: list[DealName]) -> list[Played]:
    """How these deals end."""
    named = [checked(each["seed"], each["rules"]) for each in deals]
    return [{"deal": described(each), "ending": ending_of(Game.from_seed(*each))} for each in named]


@exposed
def presets(mixes: list[RuleChanges]) -> list[str | None]:
    """The name of each mix of rules, for a list of saves."""
    return [_name(mix) for mix in mixes]


def _name(mix: RuleChanges) -> str | None:
    try:
        return Rules.from_mapping(mix).name
    except WarError:
        return None
