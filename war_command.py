"""Where the `war` command starts.

It lies outside the package so that it can catch a Ctrl-C while the package is being imported,
which is most of a short command's time.
"""

INTERRUPTED = 130


def main() -> int:
    try:
        import war.cli.main

        return war.cli.main.main()
    except KeyboardInterrupt:
        return INTERRUPTED
    except RuntimeError as error:
        # Python 3.11 wraps a Ctrl-C that comes while a class is being defined.
        if isinstance(error.__cause__, KeyboardInterrupt):
            return INTERRUPTED
        raise
