"""The rules of War: pure Python, with no I/O, no clock and no global random state."""
