"""Files for a player to take away."""

import json
from contextlib import suppress
from datetime import datetime, timedelta
from typing import cast

from war.engine.errors import RuleError, WarError
from war.ledger.accounts import Identity
from war.ledger.backup import FORMAT, VERSION, Backup, BackupPlayer, choices_in
from war.ledger.book import ALL_HISTORY, ALL_SAVES, HISTORY, SET_ASIDE, Book, decision
from war.ledger.history import key_of
from war.ledger.records import Claim, Player, Save
from war.ledger.saves import as_found, check_save, claim_of
from war.ledger.scoring import earned
from war.spreadsheet import as_download, csv_text

_FACTS = {
    "winner": "winner",
    "reason": "reason",
    "rounds": "rounds",
    "wars": "wars",
    "biggest_war": "biggestWar",
    "lead_changes": "leadChanges",
    "comeback": "comeback",
}


@decision(ALL_HISTORY, ALL_SAVES, SET_ASIDE)
def write_backup(book: Book, settings: object) -> str:
    """It names games and holds no points, since an import plays them again."""
    set_aside = book.records(SET_ASIDE)
    players = []
    for key, player in book.players.items():
        claims = [
            Claim(seed=game["seed"], rules=game["rules"], finishedAt=game["finishedAt"])
            for game in book.history(key)
        ]
        for entry in book.entries_of(key, ALL_SAVES):
            try:
                save = check_save(entry)
                claims += [claim_of(save)] if entry["isUnderWay"] else []
            except RuleError:
                claims.append(claim_of(cast(Save, entry["record"])))
            except WarError:
                set_aside.append(as_found(entry))  # Or the file would be refused for it.
        players.append(_written(player, claims + player.get("unknown", [])))
    backup = Backup(
        format=FORMAT, version=VERSION, players=players, settings=settings, setAside=set_aside
    )
    return json.dumps(backup, ensure_ascii=False, separators=(",", ":"))


@decision(HISTORY)
def write_history(book: Book, player: str, root: str) -> str:
    """A row for each game, for a spreadsheet. `root` is the site's address."""
    rows: list[list[object]] = [
        ["finished_utc", "seed", "preset", *_FACTS, "points", "replay", "link"]
    ]
    played = set()
    for game in sorted(book.history(player), key=key_of):
        ending, is_replay = game["ending"], game["link"] in played
        played.add(game["link"])
        facts = [dict(ending)[name] for name in _FACTS.values()]
        name = [_time(game["finishedAt"]), game["seed"], game["preset"]]
        score = [earned(ending["points"], is_replay), "yes" if is_replay else "no"]
        rows.append([*name, *facts, *score, f"{root}#{game['link']}"])
    return as_download(csv_text(rows))


def _time(milliseconds: int) -> str | None:
    """Left empty if a wrong clock put it beyond any calendar."""
    with suppress(OverflowError):
        return str(datetime(1970, 1, 1) + timedelta(seconds=milliseconds // 1000))
    return None


def _written(player: Player, claims: list[Claim]) -> BackupPlayer:
    link = player["account"]
    written: BackupPlayer = {
        "id": player["id"],
        "name": player["name"],
        "account": Identity(id=link["id"], name=link["name"]) if link else None,
        "games": [claim for claim in claims if "finishedAt" in claim],
        "saves": [claim for claim in claims if "finishedAt" not in claim],
    }
    written.update(choices_in(player))
    return written
