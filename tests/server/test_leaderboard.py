import random

from tests.server.players import LOSS, WINS
from war.server.store import accounts, boards


def test_equal_points_share_a_rank(visit, guest):
    players = {name: visit(name) for name in ("Ada", "Bob", "Cy", "Di", "Ed")}
    for player, wins in zip(players.values(), (2, 3, 2, 1, 0), strict=True):
        player.upload(LOSS, *WINS[:wins])
    assert guest.board() == [(1, "Bob", 90), (2, "Ada", 60), (2, "Cy", 60), (4, "Di", 30)]
    ranks = [player.get("api/account").json()["rank"] for player in players.values()]
    assert ranks == [2, 1, 2, 4, None]


def test_the_week_starts_on_monday_by_the_servers_clock(ada, clock):
    ada.upload({"seed": WINS[0], "finished_at": "1999-01-01T00:00:00.000Z"})
    clock.advance(days=4, hours=11, minutes=59)
    assert ada.board(period="week") == [(1, "Ada", 30)]
    clock.advance(minutes=1)
    assert ada.board(period="week") == []
    assert ada.get("api/account").json()["week"] == {"points": 0, "rank": None}
    ada.upload(WINS[1])
    assert (ada.board(period="week"), ada.board()) == ([(1, "Ada", 30)], [(1, "Ada", 60)])


def test_pages_and_ranks_agree_with_plain_counting(database, clock, guest):
    chance = random.Random(1)
    with database.writing() as db:
        points = {accounts.create(db, f"p{number}", "hash"): 30 for number in range(110)}
        for account in points:
            boards.award(db, account, 30, clock())
        for account in chance.choices(list(points), k=150):
            boards.award(db, account, 30, clock())
            points[account] += 30
        for account in chance.sample(list(points), 10):
            accounts.delete(db, account)
            del points[account]
        own_ranks = {one.name: boards.standing(db, one, boards.ALL_TIME).rank for one in points}

    expected = [
        (1 + sum(other > own for other in points.values()), account.name, own)
        for account, own in sorted(points.items(), key=lambda item: -item[1])
    ]
    assert [row for page in range(1, 6) for row in guest.board(page=page)] == expected
    assert own_ranks == {name: rank for rank, name, _ in expected}
    more = [guest.get(f"api/leaderboard?page={page}").json()["more"] for page in range(1, 6)]
    assert more == [True, True, True, False, False]


def test_reading_takes_no_more_steps_with_more_accounts(database, clock):
    def steps_after_adding(numbers):
        steps = []
        with database.writing() as db:
            for number in numbers:
                last = accounts.create(db, f"p{number}", "hash")
                boards.award(db, last, 150 - 30 * (number % 5), clock())
            db.set_progress_handler(lambda: steps.append(1), 1)
            boards.page(db, boards.ALL_TIME, 1)
            boards.standing(db, last, boards.ALL_TIME)
            db.set_progress_handler(None, 1)
        return len(steps)

    assert steps_after_adding(range(200)) >= steps_after_adding(range(200, 2000)) > 0
