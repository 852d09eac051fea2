"""A player's record: names, scores, the export file, and what to sync.

It does no I/O and reads no clock. The caller brings records and the time, and stores what changed.
"""
