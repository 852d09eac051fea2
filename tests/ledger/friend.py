"""Someone who sends and opens challenges on a device of their own, as the page does for them."""

from tests.ledger.device import Device, call, now

SHORT = {"limit": 3}


class Friend(Device):
    def __init__(self):
        super().__init__()
        self.links_sent = []

    def send(self, friend="", sender="", match=None):
        values = {"friend": friend, "sender": sender, "match": match and match["id"]}
        deal = call("challenge", rules=SHORT, **values)
        self.begin(deal["seed"], 0, marks={"challenge": deal["challenge"] | {"at": now()}}, **SHORT)
        link = call("other_seat", seed=deal["seed"], rules=SHORT, challenge=deal["challenge"])
        self.links_sent.append(link)
        return link

    def open(self, link):
        deal = call("address", text=f"#{link}")["deal"]
        values = {"player": self.current, "seed": deal["seed"], "challenge": deal["challenge"]}
        arrival = self.ask("receive", **values)
        is_begun = any(save["link"] == deal["link"] for save in self.under_way())
        if not (arrival["own"] or is_begun):
            marks = {"challenge": arrival["challenge"] | {"at": now()}}
            self.begin(deal["seed"], 0, marks=marks, **deal["rules"])

    def finish(self, saves):
        for save in saves:
            marks = {"challenge": save["challenge"]}
            self.play(save["seed"], marks=marks, **save["rules"])

    def move_to_a_new_device(self):
        new = Device()
        new.import_file(self.export())
        self.stores, self.current = new.stores, new.current

    def scores(self):
        return [(match["friend"], match["won"], match["lost"]) for match in self.matches()]
