"""A device without a browser: its stores are dicts, and it asks the ledger as the page does."""

import json
from functools import partial
from itertools import count

from tests.server.players import PASSPHRASE
from war import WarError, bridge

_serial = count(1_798_000_000_000, 1000)


def call(name, /, file=None, **values):
    answer = json.loads(bridge.call(name, json.dumps(values), file))
    if error := answer.get("error"):
        raise WarError(error["message"], error["code"], **error["details"])
    return answer["value"]


READS = call("reads")


def is_under_way(save):
    """As the page marks a save."""
    is_begun = save["position"] != 0 or "challenge" in save or "vs" in save
    return is_begun and not save["finished"]


def never(question):
    raise AssertionError(f"nothing should be asked: {question}")


def yes(question):
    return True


def no(question):
    return False


class Device:
    def __init__(self, browser=None, entries=None):
        self.browser = browser
        self.stores = {store: {} for store in ("players", "results", "saves", "setAside")}
        for store, pairs in (entries or {}).items():
            self.stores[store] = {json.dumps(key): record for key, record in pairs}
        self.consulted = []
        self.ask("open_ledger")
        self.current = next(iter(self.players))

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
        return call("consult", decision=decision, values=values, found=found, guest=new_id())

    def _select(self, store, most=None, **equal):
        entries = [
            {"key": json.loads(key), "record": record}
            for key, record in sorted(self.stores[store].items())
            if all(self._field(key, record, name) == value for name, value in equal.items())
        ]
        return entries[:most]

    @staticmethod
    def _field(key, record, name):
        return json.loads(key)[0] if name == "player" else record.get(name)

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
        self.ask("add_player", new_id=player, name=name)
        self.current = player

    def rename(self, name):
        self.ask("rename_player", player=self.current, name=name)

    def begin(self, seed, position=2, at=None, **rules):
        deal = call("deal", seed=seed, rules=rules)
        (frame,) = call("frames", seed=seed, rules=rules, start=position, count=1)
        save = {"version": 1, "id": new_id(), "player": self.current, "position": position}
        save |= {name: deal[name] for name in ("link", "seed", "rules")}
        save |= {"round": frame["round"], "finished": False, "awarded": 0}
        save["updatedAt"] = next(_serial) if at is None else at
        self.write("saves", [self.current, save["link"]], save)
        return save

    def play(self, seed, at=None, **rules):
        return self.ask("finish", save=self.begin(seed, 0, at, **rules))

    def export(self):
        return self.ask("write_backup", settings={}).encode()

    def import_file(self, file, answer=never):
        backup = call("read_backup", file)
        arrivals = []
        for profile in backup["players"]:
            claims = profile.pop("games") + profile.pop("saves")
            games = call("replay_claims", claims=claims, where="players")
            arrivals.append({"profile": profile, "games": games})
        values = {"arrivals": arrivals, "aside": backup["setAside"], "guest": "Guest"}
        consents = []
        while "question" in (merged := self.ask("merge_backup", consents=consents, **values)):
            consents.append({"question": merged["question"], "yes": answer(merged["question"])})
        return merged["added"]

    def sign(self, how, name, answer=never):
        response = getattr(self.browser, f"sign_{how}")(name, PASSPHRASE)
        if response.is_error:
            raise WarError(response.text, response.json()["error"]["code"])
        account = {"id": response.json()["id"], "name": response.json()["name"]}
        values = {"player": self.current, "account": account, "new_id": new_id()}
        outcome = self.ask("sign_in", **values)
        if question := outcome.get("question"):
            consent = {"question": question, "yes": answer(question)}
            outcome = self.ask("sign_in", consent=consent, **values)
        self.current = outcome["player"]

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
