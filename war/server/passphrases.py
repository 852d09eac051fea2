"""Passphrases and their Argon2id hashes. Hashing is slow on purpose: keep it off the event loop."""

import unicodedata

from argon2 import PasswordHasher
from argon2.exceptions import VerifyMismatchError

from war import WarError

MIN_LENGTH = 8
MAX_LENGTH = 256

# The library's defaults: Argon2id with 64 MiB and three passes.
HASHER = PasswordHasher()


def check_new_passphrase(passphrase: str) -> None:
    if len(passphrase) < MIN_LENGTH:
        message = f"the passphrase is too short: it needs at least {MIN_LENGTH} characters"
        raise WarError(message, "passphrase_short", least=MIN_LENGTH)
    if len(passphrase) > MAX_LENGTH:
        message = f"the passphrase is too long: the most is {MAX_LENGTH} characters"
        raise WarError(message, "passphrase_long", most=MAX_LENGTH)


def hash_passphrase(passphrase: str) -> str:
    return HASHER.hash(_as_bytes(passphrase))


def matches(passphrase: str, passphrase_hash: str | None) -> bool:
    """Whether the passphrase is right. The hash is None if there is no such account.

    The passphrase is hashed even then, so that the time taken doesn't reveal which names exist.
    """
    # Twice the limit, as another keyboard may type each accent as a character of its own.
    if len(passphrase) > 2 * MAX_LENGTH:
        return False
    if passphrase_hash is None:
        hash_passphrase(passphrase)
        return False
    try:
        return HASHER.verify(passphrase_hash, _as_bytes(passphrase))
    except VerifyMismatchError:
        return False


def _as_bytes(passphrase: str) -> bytes:
    """The same bytes from every keyboard, however it composes accents."""
    return unicodedata.normalize("NFKC", passphrase).encode(errors="surrogatepass")
