"""A family does everything in any order, on two devices, and nothing is lost, doubled or moved."""

import json
import random
import sqlite3
from collections import Counter, defaultdict
from contextlib import closing, suppress
from itertools import combinations, count

import pytest

from tests.ledger.device import Device, new_id, received, sent
from tests.ledger.friend import Friend
from war import Deal, Rules, WarError

TYPED = ["", "", "Al", "Alexandra", "al", "Friend", "Бабушка"]
NAMES = ["Anna", "Ben", "Cleo"]
SEEDS = ["1600", "46", "646", "388", "tea"]
QUICK = {"pickup": "winner", "limit": 50}
STEPS = {"play": 6, "begin": 3, "choose": 3, "learn": 1, "switch": 3, "add": 2, "rename": 2}
STEPS |= {"remove": 1, "sign_up": 3, "sign_in": 4, "sign_out": 1, "forget": 1, "delete": 1}
STEPS |= {"export": 3, "import_file": 4, "sync": 5, "lose_the_line": 2, "back_up": 1, "restore": 1}


def account_of(player):
    return player["account"] and player["account"]["id"]


def belongings(device, key):
    """Anything of a player's, each as its kind and what tells it apart."""
    player = device.players[key]
    things = {("game", *game) for game in device.games(key)}
    things |= {("save", save["link"]) for save in device.under_way(key)}
    for result in device.records("results", key):
        facts = (
            (name, json.dumps(result[name])) for name in ("challenge", "day") if name in result
        )
        things |= {("fact", result["finishedAt"], *fact) for fact in facts}
    games = player.get("learning", {"kinds": {}})["kinds"].get("fives", [])
    things |= {("answers", game["at"]) for game in games}
    if player.get("avatar") != player.get("dealt"):
        things.add(("choice", player["avatar"]))
    if player.get("little"):
        things.add(("choice", "little"))
    if player["account"]:
        things.add(("account", account_of(player)))
    return things


def holdings(device):
    return {key: belongings(device, key) for key in device.players}


def of_kind(things, *kinds):
    return {thing for thing in things if thing[0] in kinds}


class Family:
    """Each step says what it may give to whom, and is then checked for all else."""

    def __init__(self, seed, devices, live, backup):
        self.random = random.Random(seed)
        self.devices, self.live, self.backup = devices, live, backup
        self.files = []
        self.has_backup = False
        self.entitled = defaultdict(set)  # The games that each account may come to hold.
        self.serial = count()

    def step(self):
        device = self.random.choice(self.devices)
        (name,) = self.random.choices(list(STEPS), list(STEPS.values()))
        self.before = holdings(device)
        self.agreed, self.given, self.removed = [], defaultdict(set), None
        with suppress(WarError):  # A name that is taken, say. It must change nothing either.
            getattr(self, name)(device)
        after = holdings(device)

        kept = set().union(*after.values())
        for key, things in self.before.items():
            lasting = of_kind(things, "game", "fact", "answers")
            assert key == self.removed or lasting <= kept, f"{name} lost something"
        for key, things in after.items():
            assert things - self.before.get(key, set()) <= self.given[key], f"{name} gave unasked"
            self.check_count(device, key)
            if account := account_of(device.players[key]):
                self.entitled[account] |= device.games(key)
        assert not all(each.get("little") for each in device.players.values()), "no grown-up"
        for key in after.keys() & self.before.keys() if name != "choose" else ():
            was_child = ("choice", "little") in self.before[key]
            assert bool(device.players[key].get("little")) == was_child or not self.before[key]
        accounts = list(filter(None, map(account_of, device.players.values())))
        assert len(accounts) == len(set(accounts)), "an account has two players"
        for account, games in self.on_server().items():
            assert games <= self.entitled[account], f"{name} sent a game astray"

    @staticmethod
    def check_count(device, key):
        results = sorted(device.records("results", key), key=lambda result: -result["finishedAt"])
        first_plays = {result["link"]: result for result in results}.values()
        challenged = {result["seed"] for result in first_plays if "challenge" in result}
        matches = device.ask("matches", player=key)
        assert device.players[key]["totals"]["games"] == len(results)
        assert sum(match["won"] + match["lost"] for match in matches) == len(challenged)

    def on_server(self):
        games = defaultdict(set)
        query = "SELECT id, seed, rules, finished_at FROM results JOIN accounts ON number = account"
        for account, seed, rules, time in self.live.execute(query):
            games[account].add((Deal(seed, Rules(**json.loads(rules))).link, time))
        return games

    def answer(self, doubt):
        """No also stands for closing the question."""
        is_yes = self.random.random() < 0.5
        self.agreed += [(doubt["giver"]["id"], doubt["taker"]["id"])] if is_yes else []
        return is_yes

    def marks(self):
        return self.random.choice([None, sent("Fox", "Me"), received("fox"), received()])

    def keep_own(self, device):
        self.given[device.current] = belongings(device, device.current)

    def play(self, device):
        device.play(self.random.choice(SEEDS), marks=self.marks(), **QUICK)
        self.keep_own(device)

    def begin(self, device):
        device.begin(f"unfinished-{next(self.serial)}", marks=self.marks(), **QUICK)
        self.keep_own(device)

    def choose(self, device):
        avatar = self.random.choice(["lion", "frog", None])
        if avatar:
            device.choose(avatar=avatar)
        elif device.player["name"]:
            device.ask("make_child", player=device.current, guest_id=new_id())
        self.keep_own(device)

    def learn(self, device):
        device.learn(next(self.serial))
        self.keep_own(device)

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
        name, asker = self.random.choice(NAMES), device.current
        linked_to = (device.player["account"] or {"name": name})["name"]
        copies = Counter(game for key in device.players for game in device.games(key))
        device.sign(how, name, self.answer)
        link = device.player["account"]
        assert (link["name"], link["signedIn"]) == (name, True), "nobody is signed in"
        self.given[device.current].add(("account", link["id"]))
        if self.agreed:
            ((_, owner),) = self.agreed
            assert linked_to == name, "two accounts were taken for one person"
            both = self.before[asker] | self.before.get(owner, set())
            assert of_kind(both, "game", "save") <= belongings(device, asker), "yes left some out"
            self.given[asker] |= both
        elif device.current == asker and ("account", link["id"]) not in self.before[asker]:
            assert self.before[asker] == of_kind(self.before[asker], "account"), "linked unasked"
        assert Counter(game for key in device.players for game in device.games(key)) <= copies

    def sign_out(self, device):
        device.ask("sign_out", account=account_of(device.player))

    def forget(self, device):
        device.ask("forget_account", account=account_of(device.player))

    def delete(self, device):
        if device.player["account"]:
            device.delete_account()

    def export(self, device):
        file, empty = device.export(), Device()
        self.files.append((file, device.players, self.before))
        assert not any(device.import_file(file).values()), "a device's own export added something"
        empty.import_file(file)
        for key, things in self.before.items():
            assert not things or belongings(empty, key) == things, "the export isn't whole"

    def import_file(self, device):
        if not self.files:
            return
        file, givers, theirs = self.random.choice(self.files)
        device.import_file(file, self.answer)
        after = holdings(device)
        for source, giver in givers.items():
            for key, player in device.players.items():
                is_same = giver["name"] and (source, giver["name"]) == (key, player["name"])
                is_owner = ("account", account_of(giver)) in self.before.get(key, ())
                is_newcomer = not self.before.get(key) and key.rstrip("+") == source.rstrip("+")
                if is_same or is_owner or is_newcomer or (source, key) in self.agreed:
                    self.given[key] |= theirs[source]
            lasting = of_kind(theirs[source], "game", "fact", "answers")
            assert any(lasting <= things for things in after.values()), "the import left some out"
        for source, key in self.agreed:
            accounts = of_kind(theirs[source] | self.before[key], "account")
            assert len(accounts) <= 1, "two accounts were taken for one person"
        for giver in filter(account_of, givers.values()):
            assert ("account", account_of(giver)) in set().union(*after.values()), "a link was lost"
        device.import_file(file)
        assert holdings(device) == after, "a second import changed something"

    def sync(self, device, most_requests=99):
        device.sync(most_requests)
        held = self.on_server()
        for key, player in device.players.items():
            self.given[key] = {("game", *game) for game in held[account_of(player)]}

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


@pytest.mark.parametrize("seed", range(10))
def test_nothing_goes_astray(seed, new_device, database):
    with closing(sqlite3.connect(database.path)) as live, closing(sqlite3.connect("")) as backup:
        family = Family(seed, [new_device(), new_device()], live, backup)
        for _ in range(80):
            family.step()
        family.settle()


@pytest.mark.parametrize("seed", range(12))
def test_friends_who_have_played_the_same_games_show_the_same_score(seed):
    """Three friends type any names or none. Their links wait, cross, and are opened twice."""
    luck = random.Random(seed)
    friends = [Friend() for _ in range(3)]
    pairs = list(combinations(friends, 2))
    # The seeds that each pair have sent each other, and the links that each friend has been sent.
    games, links = defaultdict(set), defaultdict(list)

    def match_of(me, pair):
        return next((each for each in me.matches() if games[pair] & {*each["seeds"]}), None)

    for _ in range(60):
        pair = luck.choice(pairs)
        me, other = luck.sample(pair, 2)
        match, step = (
            match_of(me, pair),
            luck.choice(["send", "open", "open", "play", "rename", "move"]),
        )
        if step == "send" and (match or not games[pair]):
            link = me.send(luck.choice(TYPED), luck.choice(TYPED), match)
            games[pair].add(link.removeprefix("seed=")[:10])
            links[other].append(link)
        elif step == "open" and links[me] + me.links_sent:
            me.open(luck.choice(links[me] + me.links_sent))
        elif step == "play":
            me.finish(luck.sample(me.under_way(), min(1, len(me.under_way()))))
        elif step == "rename" and match:
            me.ask(
                "name_friend",
                player=me.current,
                seed=match["seeds"][0],
                name=luck.choice(TYPED[2:]),
            )
        elif step == "move":
            me.move_to_a_new_device()

    for me in friends:
        for link in links[me]:
            me.open(link)
            me.finish(me.under_way())
        me.finish(me.under_way())
    assert sum(map(len, games.values())) >= 3
    for pair in filter(games.get, pairs):
        mine, theirs = (match_of(me, pair) for me in pair)
        assert (mine["won"], mine["lost"]) == (theirs["lost"], theirs["won"])
        assert mine["won"] + mine["lost"] == len(games[pair])
