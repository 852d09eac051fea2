"""A device without a browser: its stores are dicts, and it asks the ledger as the page does."""

import json
from functools import partial
from itertools import count

from tests.server.players import PASSPHRASE
from war import WarError, bridge
from war.tutor.record import merged

_serial = count(1_798_000_000_000, 1000)


def call(name, /, file=None, **values):
    answer = json.loads(bridge.call(name, json.dumps(values), file))
    if error := answer.get("error"):
        raise WarError(error["message"], error["code"], **error["details"])
    return answer["value"]


ANIMALS = ["fox", "cat", "dog", "panda"]
READS = call("reads")


def is_under_way(save):
    """As the page marks a save."""
    is_begun = save["position"] != 0 or "challenge" in save or save.get("origin") == "tutor"
    return is_begun and not save["finished"]


def sent(friend=None, sender=None):
    return {"challenge": {"role": "sent", "friend": friend, "sender": sender}}


def received(friend=None):
    return {"challenge": {"role": "received", "friend": friend, "sender": friend}}


def learning(at):
    """A little player's record of one right answer."""
    game = {"at": at, "day": "2027-01-01", "right": 1, "asked": 1, "answers": ["5 2 you -"]}
    return {"version": 1, "kinds": {"fives": [game]}}


def first_try(position, given, at, is_solved=True):
    return {"position": position, "given": given, "at": at, "day": "2027-01-01"} | {
        "isSolved": is_solved
    }


def never(doubt):
    raise AssertionError(f"nothing should be asked: {doubt}")


def yes(doubt):
    return True


def no(doubt):
    return False


class Device:
    def __init__(self, browser=None, entries=None, lessons=()):
        self.browser = browser
        self.stores = {store: {} for store in ("players", "results", "saves", "setAside")}
        for store, pairs in (entries or {}).items():
            self.stores[store] = {json.dumps(key): record for key, record in pairs}
        self.consulted = []
        self.start(lessons)
        self.current = next(iter(self.players))

    def start(self, lessons=()):
        self.ask("open_ledger", guest_id=new_id())
        self.ask("upgrade_saves", lessons=list(lessons), minutes_east=0)

    def ask(self, decision, **values):
        reads = [read for read in READS[decision] if not read.get("isRare")]
        reply = self._consult(decision, values, reads) or self._consult(
            decision, values, READS[decision]
        )
        for write in reply["writes"]:
            self.write(**write)
        if getattr(self, "current", None) not in self.players:
            self.current = next(iter(self.players))
        return reply["answer"]

    def write(self, store, key, record):
        if record is None:
            self.stores[store].pop(json.dumps(key), None)
        else:
            self.stores[store][json.dumps(key)] = record

    def _consult(self, decision, values, reads):
        found = {}
        for read in reads:
            query = {name: read[name] for name in ("store", "uploaded", "most") if name in read}
            query |= {name: values.get("save", values)[name] for name in read["by"]}
            found[read["name"]] = self._select(**query)
        for entry in found.get("saves", []):
            entry["isUnderWay"] = is_under_way(entry["record"])
        self.consulted.append((decision, sorted(found)))
        stand_ins = [] if self.players else [{"id": new_id(), "name": None}]
        return call("consult", decision=decision, values=values, found=found, stand_ins=stand_ins)

    def _select(self, store, most=None, **equal):
        entries = [
            {"key": json.loads(key), "record": record}
            for key, record in sorted(self.stores[store].items())
            if all(self._field(key, record, name) == value for name, value in equal.items())
        ]
        return entries[:most]

    @staticmethod
    def _field(key, record, name):
        if name != "player":
            return record.get(name)
        return json.loads(key)[0] if key.startswith("[") else json.loads(key)

    @property
    def players(self):
        return {player["id"]: player for player in self.stores["players"].values()}

    @property
    def player(self):
        return self.players[self.current]

    @property
    def points(self):
        return {player["name"]: player["totals"]["points"] for player in self.players.values()}

    def records(self, store, player=None):
        return [each["record"] for each in self._select(store, player=player or self.current)]

    def games(self, player=None):
        return {(game["link"], game["finishedAt"]) for game in self.records("results", player)}

    def add(self, name):
        player = new_id()
        self.ask("add_player", new_id=player, name=name, animals=ANIMALS)
        self.current = player

    def rename(self, name):
        self.ask("rename_player", player=self.current, name=name)

    def choose(self, **choices):
        self.ask("prefer", player=self.current, choices=choices)

    def learn(self, at):
        """Give the current player one right answer, from a game long finished."""
        learned = merged(self.player.get("learning"), learning(at))
        self.write("players", self.current, self.player | {"learning": learned})

    def begin(self, seed, position=2, at=None, marks=None, **rules):
        """`marks` are further fields of the save, such as its challenge."""
        deal = call("deal", seed=seed, rules=rules)
        (frame,) = call("frames", seed=seed, rules=rules, start=position, count=1)
        save = {"version": 1, "id": new_id(), "player": self.current, "position": position}
        save |= {name: deal[name] for name in ("link", "seed", "rules")}
        save |= {"round": frame["round"], "finished": False, "awarded": 0, **(marks or {})}
        save["updatedAt"] = next(_serial) if at is None else at
        self.write("saves", [self.current, save["link"]], save)
        return save

    def play(self, seed, at=None, marks=None, minutes_east=0, **rules):
        save = self.begin(seed, 0, at, marks, **rules)
        return self.ask("finish", save=save, minutes_east=minutes_east)["award"]

    def own_side(self, seed, player=None):
        values = {"player": player or self.current, "seed": seed, **received()}
        return self.ask("receive", **values)["own"]

    def matches(self):
        return self.ask("matches", player=self.current)

    def under_way(self, player=None):
        return list(filter(is_under_way, self.records("saves", player)))

    def export(self):
        return self.ask("write_backup", settings={}).encode()

    def import_file(self, file, answer=never):
        contents = call("read_backup", file)
        values = {name: contents[name] for name in ("profiles", "aside")}
        values["parts"] = [
            call("replay_part", profile=part["profile"], claims=part["claims"])
            for part in contents["parts"]
        ]
        consents = []
        while True:
            merged = self.ask("merge_backup", consents=consents, guest_word="Guest", **values)
            if merged["added"]:
                return merged["added"]
            consents += [
                {
                    "giver": doubt["giver"]["id"],
                    "taker": doubt["taker"]["id"],
                    "yes": bool(answer(doubt)),
                }
                for doubt in merged["doubts"]
            ]

    def sign(self, how, name, answer=never):
        response = getattr(self.browser, f"sign_{how}")(name, PASSPHRASE)
        if response.is_error:
            raise WarError(response.text, response.json()["error"]["code"])
        account = {"id": response.json()["id"], "name": response.json()["name"]}
        asker = self.current
        outcome = self.ask(
            "sign_in", player=asker, account=account, new_id=new_id(), animals=ANIMALS
        )
        self.current = outcome["player"]
        both = {"player": asker, "owner": self.current}
        if outcome["isInDoubt"] and answer(self.ask("account_doubt", **both)):
            self.ask("join_account", **both)
            self.current = asker

    def delete_account(self):
        account = self.player["account"]["id"]
        if self.browser.delete_account(headers={"War-Account": account}).is_success:
            self.ask("forget_account", account=account)

    def sync(self, most_requests=99):
        """The line may drop after some requests, with the last one's answer lost."""
        for player in self.players.values():
            if player["account"]:
                self._sync(player["id"], player["account"]["id"], most_requests)

    def _sync(self, player, account, most_requests):
        next_request = partial(self.ask, "next_request", player=player, account=account)
        last = next_request()
        for made in count(1):
            if not last:
                return
            assert made < 50, "the sync doesn't end"
            options = {"json": last.get("body"), "headers": {"War-Account": account}}
            response = self.browser.request(last["method"], f"api/{last['route']}", **options)
            if made >= most_requests:
                return
            if response.status_code == 401:
                self.ask("sign_out", account=account, was_ended=True)
                return
            assert response.is_success, response.text
            last = next_request(last=last, answer=response.json())


def new_id():
    return f"id{next(_serial)}"


def now():
    return next(_serial)
