"""The HTTP side of the routes under /api. docs/api.md is their reference."""
