import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.server.players import LOSS, WINS, receipts, refusal
from war import PRESETS, Game, Rules, Side
from war.server import services
from war.server.api import uploads

WIN = WINS[0]
MONDAY, TUESDAY = "2026-03-02T10:00:00.001Z", "2026-03-03T10:00:00.999Z"
DUPLICATE, DEFERRED = ("duplicate", 0), ("deferred", 0)


def game(seed, finished_at=None, **rules):
    return {"seed": seed, "rules": rules, "finished_at": finished_at}


def test_the_replay_decides_and_not_the_claim(ada):
    response = ada.upload({"seed": LOSS, "winner": "you", "points": 999}, WIN)
    assert receipts(response) == [("recorded", 0), ("recorded", 30)]
    assert response.json()["account"] == ada.get("api/account").json()
    assert response.json()["account"]["week"] == {"points": 30, "rank": 1}


def test_a_retry_changes_nothing(ada, clock):
    batch = [game(WIN, MONDAY), game(LOSS)]
    ada.upload(*batch)
    clock.advance(hours=1)
    assert receipts(ada.upload(*batch)) == [DUPLICATE, DUPLICATE]
    assert len(ada.history()) == 2


def test_a_deal_played_again_is_history_but_scores_once(ada):
    answer = ada.upload(game(WIN, MONDAY), game(WIN, TUESDAY), game(WIN, TUESDAY), game(WIN))
    assert receipts(answer) == [("recorded", 30), ("recorded", 0), DUPLICATE, DUPLICATE]


def test_other_spellings_of_a_deal_are_the_same_deal(ada):
    ada.upload(WIN)
    spellings = [f" {WIN.upper()}!", game(WIN, deck=52, limit="1000")]
    assert receipts(ada.upload(*spellings)) == [DUPLICATE, DUPLICATE]


def test_each_preset_scores_and_a_custom_mix_does_not(ada):
    mixes = [*PRESETS.values(), Rules(limit=999)]
    seed = next(
        seed
        for seed in map(str, range(1000))
        if all(Game.from_seed(seed, rules).finish().winner is Side.YOU for rules in mixes)
    )
    answer = ada.upload(*(game(seed, **rules.changes()) for rules in mixes))
    assert receipts(answer) == [("recorded", 30)] * len(PRESETS) + [("recorded", 0)]
    assert [one["rules"] for one in ada.history()] == [rules.changes() for rules in mixes]


def test_simultaneous_uploads_of_one_game_score_once(ada, visit, restart, monkeypatch):
    monkeypatch.setattr(services, "REPLAYS_AT_ONCE", 8)
    restart()
    # Nobody stores until all have replayed: the worst case, and proof that replays hold no lock.
    all_replaying, replay = threading.Barrier(8, timeout=30), uploads._replayed_points

    def replay_together(deal):
        all_replaying.wait()
        return replay(deal)

    monkeypatch.setattr(uploads, "_replayed_points", replay_together)
    devices = [visit(cookies=dict(ada.cookies)) for _ in range(8)]
    with ThreadPoolExecutor(8) as pool:
        answers = pool.map(lambda one, time: one.upload(game(WIN, time)), devices, [1, 2] * 4)
    outcomes = sorted(receipts(answer)[0] for answer in answers)
    assert outcomes == [DUPLICATE] * 6 + [("recorded", 0), ("recorded", 30)]
    assert ada.board() == [(1, "Ada", 30)]


def test_games_over_the_daily_limit_wait_for_the_next_day(ada, clock):
    ada.upload(*(game(f"filler {number}", limit=1) for number in range(99)))
    answer = ada.upload(game("filler 0", limit=1), WINS[0], WINS[1], WINS[0], WINS[1])
    assert receipts(answer) == [DUPLICATE, ("recorded", 30), DEFERRED, DUPLICATE, DEFERRED]
    assert len(ada.history()) == 100
    clock.advance(hours=11, minutes=59)
    assert receipts(ada.upload(WINS[1])) == [DEFERRED]
    clock.advance(minutes=1)
    assert receipts(ada.upload(WINS[1])) == [("recorded", 30)]


def test_simultaneous_batches_share_the_daily_limit(ada, visit):
    def upload(device):
        batch = [game(f"{device} {number}", limit=1) for number in range(60)]
        return receipts(visit(cookies=dict(ada.cookies)).upload(*batch))

    with ThreadPoolExecutor(4) as pool:
        assert sum(batch.count(DEFERRED) for batch in pool.map(upload, range(4))) == 140
    assert len(ada.history()) == 100


def test_history_comes_in_pages_in_upload_order(ada, clock):
    seeds = [f"game-{number}" for number in range(501)]
    for start in range(0, len(seeds), 100):
        ada.upload(*(game(seed, -start, limit=1) for seed in seeds[start : start + 100]))
        clock.advance(days=1)
    first = ada.get("api/results").json()
    second = ada.get("api/results", params={"after": first["cursor"]}).json()
    third = ada.get("api/results", params={"after": second["cursor"]}).json()
    assert [one["seed"] for one in first["games"] + second["games"]] == seeds
    assert (len(first["games"]), first["more"], second["more"]) == (500, True, False)
    assert third == second | {"games": []}


def test_times_come_back_as_javascript_writes_them(ada):
    unchanged = [
        *(MONDAY, TUESDAY, "1970-01-01T00:00:00.000Z", "1969-12-31T23:59:59.999Z"),
        *("2400-02-29T01:02:03.004Z", "9999-12-31T23:59:59.999Z", "+275760-09-13T00:00:00.000Z"),
        *("0000-02-29T00:00:00.000Z", "-000001-12-31T23:59:59.999Z", "-271821-04-20T00:00:00.000Z"),
    ]
    times = {text: text for text in unchanged} | {
        "2026-03-02T12:00:00+02:00": "2026-03-02T10:00:00.000Z",
        "2026-03-02T10:00": "2026-03-02T10:00:00.000Z",
        1_000_000_000.123: "2001-09-09T01:46:40.123Z",
        1_000_000_000_123: "2001-09-09T01:46:40.123Z",
        0: "1970-01-01T00:00:00.000Z",
        None: "2026-03-04T12:00:00.000Z",
    }
    ada.upload(*(game(str(number), time) for number, time in enumerate(times)))
    assert [one["finished_at"] for one in ada.history()] == list(times.values())


@pytest.mark.parametrize(
    ("bad", "cause", "words"),
    [
        ({}, "seed_missing", '"seed" must be'),
        ([], "seed_missing", "must be an object"),
        (game("!!!"), "seed_empty", "no letter"),
        (game("x" * 65), "seed_long", "the most is 64"),
        (game("1", down=9), "rule_value", "3, 2, 1 or 0"),
        (game("1", down=True), "rule_value", "3, 2, 1 or 0"),
        (game("1", trumps=2), "rule_unknown", 'no rule "trumps"'),
        ({"seed": "1", "rules": "quick"}, "rules_invalid", '"rules" must be'),
        *(
            (game("1", time), "time_invalid", "finished_at")
            for time in ("yesterday", "2100-02-29T00:00Z", "+275761-01-01", 1e300, True, [1])
        ),
    ],
)
def test_one_malformed_game_refuses_the_whole_batch(ada, bad, cause, words):
    response = ada.upload(WIN, bad)
    error = response.json()["error"]
    assert (response.status_code, error["details"]) == (400, {"index": 1, "cause": cause})
    assert error["message"].startswith("Game 1: ")
    assert words in error["message"]
    assert ada.history() == []


def test_a_batch_holds_0_to_100_games(ada):
    assert receipts(ada.upload()) == []
    assert refusal(ada.upload(*["1"] * 101)) == (400, "batch_long")
