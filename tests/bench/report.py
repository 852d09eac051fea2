"""The table that every benchmark prints."""

from rich.console import Console
from rich.table import Table


class Report:
    def __init__(self, title):
        self.table = Table(title, "Target", "Measured", "")

    def at_most(self, name, target, value, text):
        self.table.add_row(name, f"{target} or less", text, "met" if value <= target else "missed")

    def note(self, name, text):
        self.table.add_row(name, "", text, "")

    def print(self):
        Console(width=120).print(self.table)
