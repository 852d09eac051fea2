"""A client with its own cookies, as one browser or script is, and deals with known endings."""

from itertools import count, islice

import httpx

from war import Game, Side

PASSPHRASE = "correct horse"


class Browser(httpx.Client):
    def __init__(self, url, **options):
        super().__init__(base_url=url, trust_env=False, verify=False, timeout=60, **options)

    def sign_up(self, name, passphrase=PASSPHRASE, **options):
        return self.post("api/accounts", json={"name": name, "passphrase": passphrase}, **options)

    def sign_in(self, name, passphrase=PASSPHRASE, **options):
        return self.post("api/session", json={"name": name, "passphrase": passphrase}, **options)

    def change_passphrase(self, old, new, **options):
        body = {"passphrase": old, "new_passphrase": new}
        return self.put("api/account/passphrase", json=body, **options)

    def delete_account(self, passphrase=PASSPHRASE, **options):
        return self.request("DELETE", "api/account", json={"passphrase": passphrase}, **options)

    def upload(self, *games, **options):
        """Each game is a seed, or a whole entry."""
        entries = [{"seed": game} if isinstance(game, str) else game for game in games]
        return self.post("api/results", json={"games": entries}, **options)

    def history(self, **options):
        return self.get("api/results", **options).json()["games"]

    def board(self, **query):
        players = self.get("api/leaderboard", params=query).json()["players"]
        return [(player["rank"], player["name"], player["points"]) for player in players]


def receipts(response):
    assert response.status_code == 200, response.text
    return [(game["status"], game["points"]) for game in response.json()["games"]]


def refusal(response):
    return response.status_code, response.json()["error"]["code"]


def seeds_won_by(side, how_many):
    seeds = (f"deal-{number}" for number in count())
    won = (seed for seed in seeds if Game.from_seed(seed).finish().winner is side)
    return list(islice(won, how_many))


WINS = seeds_won_by(Side.YOU, 10)
(LOSS,) = seeds_won_by(Side.COMPUTER, 1)
