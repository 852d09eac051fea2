"""What the parents of a group of simulated children are told, after each of their games."""

from dataclasses import dataclass, field


@dataclass
class Told:
    """Each list has an entry for each child. A game's number is None if that never happened."""

    called_known: int = 0
    truly_known: int = 0
    known_at_last: list[int] = field(default_factory=list)
    moved_up_at: list[int | None] = field(default_factory=list)
    shortcuts_at: list[dict[str, int]] = field(default_factory=list)

    @property
    def share_truly_known(self):
        return self.truly_known / self.called_known if self.called_known else 1

    def moved_up(self, by_game=99):
        return sum(game is not None and game <= by_game for game in self.moved_up_at)

    def named(self, shortcut, by_game):
        return sum(each.get(shortcut, 99) <= by_game for each in self.shortcuts_at)

    def pinned(self, own=None):
        """How many were ever said to take a shortcut that isn't their own."""
        return sum(bool(each.keys() - {own}) for each in self.shortcuts_at)


def told_of(children, games):
    told = Told()
    for child in children:
        ups, shortcuts, known = [], {}, []
        for game in range(1, games + 1):
            child.play_as_tutored(1)
            report, known = child.progress(), child.called_known()
            told.called_known += len(known)
            told.truly_known += sum(map(child.knows, known))
            if report["step"] and report["step"]["way"] == "up":
                ups.append(game)
            if report["shortcut"]:
                shortcuts.setdefault(report["shortcut"]["name"], game)
        told.known_at_last.append(len(known))
        told.moved_up_at.append(min(ups, default=None))
        told.shortcuts_at.append(shortcuts)
    return told
