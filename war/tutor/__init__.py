"""What a child knows, which deal to play next, and when to move on.

It does no I/O and reads no clock: the caller brings the record, the time and fresh seeds.
"""
