"""Files for a player to take away."""

import json
from datetime import date
from typing import cast

from war.engine.errors import RuleError, WarError
from war.ledger.backup import FORMAT, VERSION, Backup, BackupPlayer, traits_in
from war.ledger.book import (
    ALL_HISTORY,
    ALL_PLAYERS,
    ALL_SAVES,
    HISTORY,
    SET_ASIDE,
    Book,
    as_found,
    decision,
)
from war.ledger.claims import circumstances_of, claim_of
from war.ledger.counting import key_of
from war.ledger.records import Claim, Identity, Player, Result
from war.ledger.saves import check_save
from war.ledger.scoring import earned
from war.spreadsheet import Cell

_FACTS = {
    "reason": "reason",
    "rounds": "rounds",
    "wars": "wars",
    "biggest_war": "biggestWar",
    "lead_changes": "leadChanges",
    "comeback": "comeback",
}
# A spreadsheet's dates end with the year 9999.
_CALENDAR = range((date.max - date(1970, 1, 1)).days * 86_400_000)


@decision(ALL_PLAYERS, ALL_HISTORY, ALL_SAVES, SET_ASIDE)
def write_backup(book: Book, settings: object) -> str:
    """The export file's text. It holds no points, since an import plays each game again."""
    set_aside = book.records(SET_ASIDE) + list(map(as_found, book.damaged_results()))
    players = []
    for key, player in book.players.items():
        claims = list(map(_claim, book.history(key)))
        for entry in book.entries_of(key, ALL_SAVES):
            try:
                save = check_save(entry)
                claims += [claim_of(save)] if entry["isUnderWay"] else []
            except RuleError:
                claims.append(claim_of(entry["record"]))
            except WarError:
                # Among the saves, a damaged one would make an import refuse the whole file.
                set_aside.append(as_found(entry))
        players.append(_written(player, claims + player.get("unknown", [])))
    backup = Backup(
        format=FORMAT, version=VERSION, players=players, settings=settings, setAside=set_aside
    )
    return json.dumps(backup, ensure_ascii=False, separators=(",", ":"))


@decision(HISTORY)
def write_history(book: Book, player: str, root: str) -> list[list[Cell]]:
    """A row for each game, for a spreadsheet. `root` is the site's address."""
    rows: list[list[Cell]] = [
        ["finished", "seed", "preset", "friend", "winner", *_FACTS, "points", "replay", "link"]
    ]
    played = set()
    for game in sorted(book.history(player), key=key_of):
        ending, is_replay = game["ending"], game["link"] in played
        played.add(game["link"])
        rows.append(
            [
                {"time": game["finishedAt"]} if game["finishedAt"] in _CALENDAR else None,
                game["seed"],
                game["preset"],
                game["challenge"]["friend"] if "challenge" in game else None,
                _winner(game),
                *(cast(Cell, ending.get(name)) for name in _FACTS.values()),
                earned(ending["points"], is_replay),
                "yes" if is_replay else "no",
                f"{root}#{game['link']}",
            ]
        )
    return rows


def _winner(game: Result) -> str | None:
    """A little player's record gives no verdict."""
    if game.get("little"):
        return None
    winner = game["ending"]["winner"]
    return "friend" if winner == "computer" and "challenge" in game else winner


def _claim(game: Result) -> Claim:
    claim = Claim(seed=game["seed"], rules=game["rules"], finishedAt=game["finishedAt"])
    claim.update(circumstances_of(game))
    return claim


def _written(player: Player, claims: list[Claim]) -> BackupPlayer:
    link = player["account"]
    written: BackupPlayer = {
        "id": player["id"],
        "name": player["name"],
        "aliases": player["aliases"],
        "account": Identity(id=link["id"], name=link["name"]) if link else None,
        "games": [claim for claim in claims if "finishedAt" in claim],
        "saves": [claim for claim in claims if "finishedAt" not in claim],
    }
    written.update(traits_in(player))
    return written
