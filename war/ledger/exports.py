"""Writing the export file. It names games and holds no points, since an import plays them again."""

import json
from typing import cast

from war.engine.errors import RuleError, WarError
from war.ledger.accounts import Identity
from war.ledger.backup import FORMAT, VERSION, Backup, BackupPlayer, choices_in
from war.ledger.book import Book
from war.ledger.records import Claim, Player, Save
from war.ledger.saves import check_save, claim_of, is_under_way


def write_backup(book: Book, settings: object) -> str:
    set_aside = [entry["record"] for entry in book.entries({"store": "setAside"})]
    # Everything is fetched before any save is played, since a missing record starts this over.
    games = {player: book.results(player=player) for player in book.players}
    saves = {player: book.entries({"store": "saves", "player": player}) for player in book.players}
    players = []
    for key, player in book.players.items():
        claims = [
            Claim(seed=game["seed"], rules=game["rules"], finishedAt=game["finishedAt"])
            for game in games[key]
        ]
        for entry in saves[key]:
            try:
                claims += map(claim_of, filter(is_under_way, [check_save(entry)]))
            except RuleError:
                claims.append(claim_of(cast(Save, entry["record"])))
            except WarError:
                set_aside.append({"version": 1, **entry})  # Or the file would be refused for it.
        players.append(_written(player, claims + player.get("unknown", [])))
    backup = Backup(
        format=FORMAT, version=VERSION, players=players, settings=settings, setAside=set_aside
    )
    return json.dumps(backup, ensure_ascii=False, separators=(",", ":"))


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
