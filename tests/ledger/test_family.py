"""A family does everything in any order, on two devices, and no game is lost, doubled or moved."""

import json
import random
import sqlite3
from collections import Counter, defaultdict
from contextlib import closing, suppress

import pytest

from tests.ledger.device import new_id
from war import Deal, Rules, WarError

NAMES = ["Anna", "Ben", "Cleo"]
SEEDS = ["1600", "46", "646", "388", "tea"]
STEPS = {"play": 8, "switch": 3, "add": 2, "rename": 2, "remove": 1, "sign_up": 3, "sign_in": 4}
STEPS |= {"sign_out": 1, "forget": 1, "delete": 1, "export": 2, "import_file": 3, "sync": 6}
STEPS |= {"lose_the_line": 2, "back_up": 1, "restore": 1}


def holdings(device):
    return {player: device.games(player) for player in device.players}


def account_of(player):
    return player["account"] and player["account"]["id"]


class Family:
    """Each step checks that games went only where that step may send them."""

    def __init__(self, seed, devices, live, backup):
        self.random = random.Random(seed)
        self.devices, self.live, self.backup = devices, live, backup
        self.files = []
        self.has_backup = False
        self.entitled = defaultdict(set)  # The games that each account may come to hold.

    def step(self):
        device = self.random.choice(self.devices)
        (name,) = self.random.choices(list(STEPS), list(STEPS.values()))
        before, players = holdings(device), device.players
        self.agreed, self.gained, self.removed = [], {}, None
        with suppress(WarError):  # A name that is taken, say. It must change nothing either.
            getattr(self, name)(device)
        after = holdings(device)

        kept = set().union(*after.values())
        for player, games in before.items():
            assert player == self.removed or games <= kept, f"{name} lost a game"
        for player, games in after.items():
            new = games - before.get(player, set())
            assert new <= self.gained.get(player, set()), f"{name} moved a game unasked"
            assert device.players[player]["totals"]["games"] == len(games)
            if account := account_of(device.players[player]):
                was_linked = player in players and account_of(players[player]) == account
                assert was_linked or not before.get(player) or self.agreed, "linked unasked"
                self.entitled[account] |= games
        accounts = list(filter(None, map(account_of, device.players.values())))
        assert len(accounts) == len(set(accounts)), "an account has two players"
        for account, games in self.on_server().items():
            assert games <= self.entitled[account], f"{name} sent a game astray"

    def on_server(self):
        games = defaultdict(set)
        query = "SELECT id, seed, rules, finished_at FROM results JOIN accounts ON number = account"
        for account, seed, rules, time in self.live.execute(query):
            games[account].add((Deal(seed, Rules(**json.loads(rules))).link, time))
        return games

    def answer(self, question):
        is_yes = self.random.random() < 0.5
        self.agreed += [question] if is_yes else []
        return is_yes

    def play(self, device):
        seed, before = self.random.choice(SEEDS), device.games()
        device.play(seed, pickup="winner", limit=50)
        (game,) = device.games() - before
        self.gained[device.current] = {game}

    def switch(self, device):
        device.current = self.random.choice(sorted(device.players))

    def add(self, device):
        device.add(self.random.choice(NAMES))

    def rename(self, device):
        device.rename(self.random.choice(NAMES))

    def remove(self, device):
        self.removed = device.current
        device.ask("remove_player", player=device.current, guest_id=new_id())

    def sign_up(self, device):
        self.sign_in(device, "up")

    def sign_in(self, device, how="in"):
        name, asker, games = self.random.choice(NAMES), device.player, device.games()
        copies = Counter(game for held in holdings(device).values() for game in held)
        device.sign(how, name, self.answer)
        if self.agreed:
            assert self.agreed == [{"giver": asker["name"], "taker": name, "games": len(games)}]
            assert games <= device.games(), "yes added nothing"
            self.gained[device.current] = games
        assert Counter(game for held in holdings(device).values() for game in held) <= copies

    def sign_out(self, device):
        device.ask("sign_out", account=account_of(device.player))

    def forget(self, device):
        device.ask("forget_account", account=account_of(device.player))

    def delete(self, device):
        if device.player["account"]:
            device.delete_account()

    def export(self, device):
        self.files.append((device.export(), device.players, holdings(device)))
        added = device.import_file(self.files[-1][0])
        assert not any(added.values()), "a device's own export doubled something"

    def import_file(self, device):
        if not self.files:
            return
        file, givers, games = self.random.choice(self.files)
        before = holdings(device)
        device.import_file(file, self.answer)
        for key, player in device.players.items():
            for giver in givers.values():
                new = games[giver["id"]] - before.get(key, set())
                question = {"giver": giver["name"], "taker": player["name"], "games": len(new)}
                is_same = (giver["id"], giver["name"]) == (key, player["name"]) and giver["name"]
                is_owner = account_of(giver) and account_of(giver) == account_of(player)
                is_newcomer = not before.get(key) and device.games(key) == new
                if is_newcomer or is_same or is_owner or question in self.agreed:
                    self.gained[key] = self.gained.get(key, set()) | new
        assert set().union(*games.values()) <= set().union(*holdings(device).values())

    def sync(self, device, most_requests=99):
        device.sync(most_requests)
        held = self.on_server()
        self.gained = {key: held[account_of(player)] for key, player in device.players.items()}

    def lose_the_line(self, device):
        self.sync(device, self.random.randint(1, 3))

    def back_up(self, _):
        self.live.backup(self.backup)
        self.has_backup = True

    def restore(self, _):
        if self.has_backup:
            self.backup.backup(self.live)

    def settle(self):
        """Everyone whose account still exists signs in."""
        names = dict(self.live.execute("SELECT id, name FROM accounts"))
        linked = [
            (device, key, account_of(player))
            for device in self.devices
            for key, player in device.players.items()
            if account_of(player) in names
        ]
        for device, key, account in linked:
            device.current = key
            device.sign("in", names[account])
        for device in self.devices * 2:
            device.sync()
        board = {name: points for _, name, points in self.devices[0].browser.board()}
        for device, key, account in linked:
            assert device.games(key) == self.on_server()[account]
            assert device.players[key]["totals"]["points"] == board.get(names[account], 0)


@pytest.mark.parametrize("seed", [*range(10), 93, 232])
def test_no_game_goes_astray(seed, new_device, database):
    with closing(sqlite3.connect(database.path)) as live, closing(sqlite3.connect("")) as backup:
        family = Family(seed, [new_device(), new_device()], live, backup)
        for _ in range(80):
            family.step()
        family.settle()
