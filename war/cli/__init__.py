"""The `war` command. Each module adds its own subcommand."""
