"""What to send to an account, and what to take from it. docs/api.md describes the routes.

The caller makes each request and brings back the answer: read the history to its end, upload what
it lacks, and so on until nothing waits. A game counts as uploaded once the history has shown it.
So when the server says that the history isn't the one we read, all that it lost is sent again.
"""

from typing import Any, Literal, NotRequired, TypedDict
from urllib.parse import urlencode

from war.engine.errors import RuleError
from war.ledger.book import HISTORY, PLAYER, Book, Read, decision, rarely
from war.ledger.claims import Games, deal_of, result_of
from war.ledger.counting import key_of
from war.ledger.history import add_games
from war.ledger.records import Account, Claim, Player, Result, RuleChanges, Standing

BATCH = 100
# The games that wait to be sent: enough for the batch that has just gone, and for the next.
WAITING = Read(name="waiting", store="results", by=["player"], uploaded=0, most=2 * BATCH)


class Upload(TypedDict):
    seed: str
    rules: RuleChanges
    finished_ms: int


class Batch(TypedDict):
    games: list[Upload]


class Request(TypedDict):
    """`isOverLimit` remembers that the day's allowance has run out."""

    method: Literal["GET", "POST"]
    route: str
    body: NotRequired[Batch]
    isOverLimit: bool


@decision(PLAYER, WAITING, rarely(HISTORY))
def next_request(
    book: Book, player: str, account: str, last: Request | None = None, answer: Any = None
) -> Request | None:
    """Take in the answer to the last request, and give the next. None when there is no more."""
    owner = book.players.get(player)
    link = owner["account"] if owner else None
    if not owner or not link or link["id"] != account or not link["signedIn"]:
        return None
    if last is None:
        return _read_on(link, is_over_limit=False)
    if last["route"] == "account":
        overall: Standing = {"points": answer["points"], "rank": answer["rank"]}
        link = link | {"standing": {"all": overall, "week": answer["week"]}}
        book.put_player(owner | {"account": link})
        return None
    if last["method"] == "POST":
        statuses = [receipt["status"] for receipt in answer["games"]]
        _take_receipts(book, owner, last["body"]["games"], statuses)
        return _read_on(link, is_over_limit="deferred" in statuses)
    if last != _read_on(link, last["isOverLimit"]):
        return _read_on(link, last["isOverLimit"])  # Another tab has read further meanwhile.

    is_first_page = answer["restarted"] or not link.get("check")
    is_caught_up = not answer["more"] or (link.get("caughtUp", False) and not is_first_page)
    link = link | {"cursor": answer["cursor"], "check": answer["check"], "caughtUp": is_caught_up}
    waiting = _take_page(book, owner | {"account": link}, answer["games"], is_first_page)
    if answer["more"]:
        return _read_on(link, last["isOverLimit"])
    if waiting and not last["isOverLimit"]:
        batch: Batch = {"games": [_upload(result) for result in waiting[:BATCH]]}
        return {"method": "POST", "route": "results", "body": batch, "isOverLimit": False}
    return {"method": "GET", "route": "account", "isOverLimit": last["isOverLimit"]}


def _read_on(link: Account, is_over_limit: bool) -> Request:
    query = urlencode({"after": link["cursor"], "check": link.get("check", "")})
    return {"method": "GET", "route": f"results?{query}", "isOverLimit": is_over_limit}


def _take_page(book: Book, player: Player, page: list[Upload], is_first: bool) -> list[Result]:
    """Store a page of the account's history. Returns games that are still waiting."""
    shown, unknown = {}, []
    for game in page:
        claim = Claim(seed=game["seed"], rules=game["rules"], finishedAt=game["finished_ms"])
        try:
            deal = deal_of(claim)
            shown[game["finished_ms"], deal.link] = deal
        except RuleError:
            unknown.append(claim)

    # Most pages only echo the last upload, and those need none of the history.
    held = book.results(WAITING, player["id"])
    if is_first or unknown or not shown.keys() <= set(map(key_of, held)):
        held = book.history(player["id"])
        missing = shown.keys() - set(map(key_of, held))
        results = [result_of(shown[key], key[0]) | {"uploaded": 1} for key in sorted(missing)]
        add_games(book, player, Games(results=results, saves=[], unknown=unknown))
    else:
        book.put_player(player)

    waiting = []
    for result in held:
        is_uploaded = key_of(result) in shown or (result["uploaded"] and not is_first)
        if is_uploaded != result["uploaded"]:
            book.put_result(result | {"uploaded": 1 if is_uploaded else 0})
        if not is_uploaded:
            waiting.append(result)
    return waiting


def _take_receipts(book: Book, player: Player, sent: list[Upload], statuses: list[str]) -> None:
    """Mark as sent the games that the server already had: its history won't show them again."""
    duplicates = [game for game, each in zip(sent, statuses, strict=True) if each == "duplicate"]
    for result in book.history(player["id"]) if duplicates else []:
        if not result["uploaded"] and _upload(result) in duplicates:
            book.put_result(result | {"uploaded": 1})


def _upload(result: Result) -> Upload:
    return {"seed": result["seed"], "rules": result["rules"], "finished_ms": result["finishedAt"]}
