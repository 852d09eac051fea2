"""Everything that touches SQLite. Its functions run inside a transaction that the caller opens."""
