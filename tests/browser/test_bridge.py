"""The engine inside Pyodide, with the trimmed library that the site ships."""

import json

from tests.known_games import KNOWN_GAMES
from war import __version__, bridge

PLAY_KNOWN_GAME = """(row) => {
  const { Game, Rules } = pyodide.pyimport("war");
  const rules = Rules.from_mapping(pyodide.toPy(row.rules));
  const game = row.seed
    ? Game.from_seed(row.seed, rules)
    : Game.from_piles(row.you, row.computer, rules);
  return pyodide.pyimport("json").dumps(game.finish().as_json());
}"""
CALL = "([name, json]) => pyodide.pyimport('war.bridge').call(name, json)"
DEAL = {"seed": "Straße 🎄", "rules": {"pickup": "shuffle", "short": "last", "limit": "300"}}

CASES = [
    ("rulebook", {}),
    ("deal", DEAL),
    ("deal", {"seed": "\ud800", "rules": {}}),
    ("deal", {"seed": "x" * 65, "rules": {}}),
    ("deal", {"seed": "x", "rules": {"jokers": 2}}),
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
    ("chart", DEAL),
    ("results", {"deals": [DEAL, {"seed": "1600", "rules": {}}]}),
]


def test_known_games_and_every_call_match_cpython(tab):
    worker = tab.open().page.workers[0]
    for row in KNOWN_GAMES:
        assert json.loads(worker.evaluate(PLAY_KNOWN_GAME, row)) == row["result"]

    assert {name for name, _ in CASES} == set(bridge.CALLS)
    for name, arguments in CASES:
        text = json.dumps(arguments)
        assert worker.evaluate(CALL, [name, text]) == bridge.call(name, text)

    crash = worker.evaluate(
        f"(call) => {{ try {{ ({CALL})(call) }} catch (e) {{ return e.message }} }}", ["nope", "{}"]
    )
    assert "KeyError: 'nope'" in crash


def test_micropip_installed_a_wheel_of_the_engine_alone(tab):
    worker = tab.open().page.workers[0]
    folder = "/lib/python3.14/site-packages"
    read = "(path) => pyodide.FS.readFile(path, { encoding: 'utf8' })"
    assert worker.evaluate(read, f"{folder}/war-{__version__}.dist-info/INSTALLER") == "micropip"
    contents = set(worker.evaluate(f"pyodide.FS.readdir('{folder}/war')"))
    assert contents == {".", "..", "__init__.pyc", "bridge", "engine", "ledger"}
