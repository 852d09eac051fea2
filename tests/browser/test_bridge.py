"""The engine inside Pyodide, with the trimmed library that the site ships."""

import json
import random
import secrets

from tests.known_games import KNOWN_GAMES
from tests.ledger.device import Device, learning, sent, yes
from tests.released import FIXTURES
from war import PRESETS, bridge

PLAY_KNOWN_GAME = """(row) => {
  const { Game, Rules } = pyodide.pyimport("war");
  const rules = Rules.from_mapping(pyodide.toPy(row.rules));
  const game = row.seed
    ? Game.from_seed(row.seed, rules)
    : Game.from_piles(row.you, row.computer, rules);
  return pyodide.pyimport("json").dumps(game.finish().as_json());
}"""
CALL = """([name, json, file]) => pyodide.pyimport("war.bridge")
  .call(name, json, file ? Uint8Array.from(file) : undefined)"""
DEAL = {"seed": "Straße 🎄", "rules": {"pickup": "shuffle", "short": "last", "limit": "300"}}
FRACTIONS = {"seed": "1", "rules": PRESETS["fractions"].changes()}
FIRST_TRY = {"position": 1, "given": "you", "at": 1, "day": "2027-01-01", "isSolved": True}
PUPIL = {"learning": learning(at=1), "confusions": {}}
# So that both Pythons deal the same fresh games.
FIX_THE_DICE = "import random, secrets; secrets.choice = random.Random(1).choice"

CASES = [
    ("rulebook", {}),
    ("deal", DEAL),
    ("deal", {"seed": "\ud800", "rules": {}}),
    ("deal", {"seed": "x" * 65, "rules": {}}),
    ("deal", {"seed": "x", "rules": {"jokers": 2}}),
    ("opening", DEAL | {"count": 2}),
    ("daily", {"year": 2028, "month": 2, "day": 29}),
    ("address", {"text": "?SEED=Caf%C3%A9&down=1).#typo=1"}),
    ("address", {"text": "#seed=a&seed=b"}),
    ("address", {"text": "#seed=%F0%9F"}),
    ("address", {"text": "#deck=7"}),
    ("address", {"text": "#limit=0"}),
    ("pasted", {"text": "Try it! https://example.org/#seed=4.", "rules": {}}),
    ("pasted", {"text": "Бабушка", "rules": {"down": 1}}),
    ("pasted", {"text": "https://example.org/", "rules": {}}),
    ("frames", DEAL | {"start": 0, "count": 999}),
    ("frames", {"seed": "4", "rules": {}, "start": 900, "count": 999}),
    ("frames", DEAL | {"start": 9999, "count": 1}),
    ("seek", DEAL | {"start": 0, "goal": "war"}),
    ("seek", DEAL | {"start": 0, "goal": "end"}),
    ("seek", DEAL | {"start": 0, "goal": 7}),
    ("chart", DEAL | {"position": 40}),
    ("presets", {"mixes": [{}, {"pickup": "winner"}, {"unknown": 1}]}),
    ("challenge", {"rules": {}, "sender": "\u3164", "friend": ""}),
    ("other_seat", DEAL | sent("Fox", "Zoë & co")),
    ("pictures", DEAL),
    ("odds", {"rules": {"limit": 37, "turnover": "shuffle"}}),
    ("odds_rows", {"rules": {"limit": 37, "turnover": "shuffle"}, "games": 5}),
    ("check_backup_size", {"size": 10**9}),
    ("reads", {}),
    ("kinds_of_game", {}),
    ("hint", FRACTIONS | {"position": 1, "question": "side"}),
    ("example", FRACTIONS),
    ("next_deal", {"pupil": PUPIL, "rules": {}}),
    ("pupil_progress", {"pupil": PUPIL, "today": "2027-01-02"}),
    ("pupil_album", {"pupil": PUPIL, "kind": "fractions"}),
    ("class_link", {"kind": "sums", "same_deal": True}),
    ("address", {"text": "#times=8,3"}),
    ("frames", DEAL | {"chosen": "plus=1,9", "start": 0, "count": 9}),
]


def calls_of_a_family(monkeypatch):
    """What the page asks of the ledger over an evening."""
    calls, call = [], bridge.call
    with monkeypatch.context() as patch:
        patch.setattr(bridge, "call", lambda *asked: calls.append(asked) or call(*asked))
        device = Device()
        device.play("1600")
        for encoding in ("utf-8-sig", "utf-16", "utf-16-be", "utf-32"):
            device.import_file((FIXTURES / "export.json").read_text("utf-8").encode(encoding), yes)
        device.add("İpek 🦊")
        device.play("Straße", marks=sent("Fox"))
        device.matches()
        device.ask("write_history", player=device.current, root="")
        device.ask("daily_streak", player=device.current, day="2027-01-01", link="")
        device.begin("1", marks={"answers": [FIRST_TRY]}, **FRACTIONS["rules"])
        device.ask("pupil", player=device.current)
        device.import_file(device.export())
    return calls


def test_known_games_and_the_bridges_answers_match_cpython(tab, monkeypatch):
    worker = tab.open(until="engine").page.workers[0]
    for row in KNOWN_GAMES:
        assert json.loads(worker.evaluate(PLAY_KNOWN_GAME, row)) == row["result"]

    calls = [(name, json.dumps(values), None) for name, values in CASES]
    calls += calls_of_a_family(monkeypatch)
    assert {name for name, *_ in calls} == bridge.all_calls().keys()
    worker.evaluate("(code) => pyodide.runPython(code)", FIX_THE_DICE)
    monkeypatch.setattr(secrets, "choice", random.Random(1).choice)
    for name, text, file in calls:
        in_the_page = worker.evaluate(CALL, [name, text, file and [*file]])
        assert in_the_page == bridge.call(name, text, file)
