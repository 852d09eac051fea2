"""The session cookies, which tell who is asking.

Several children may be signed in on one browser, so each account has a cookie of its own, and the
page names the account it means in the War-Account header. A client such as curl can leave the
header out, and then the plain `war_session` cookie is used.

The cookies name no Path. Browsers then send them only to the api/ folder that set them, which is
right under any proxy's prefix, and hides them from other apps on the same host.
"""

import re
from sqlite3 import Connection

from starlette.requests import Request
from starlette.responses import Response

from war.server.addresses import is_https
from war.server.errors import SignedOutError
from war.server.services import services_of
from war.server.store import sessions
from war.server.store.accounts import Account

COOKIE = "war_session"
ACCOUNT_HEADER = "War-Account"
_OUR_COOKIE = re.compile(f"{COOKIE}(_[0-9a-f]+)?")


def token_of(request: Request) -> str:
    """The request's session token, or "" if it has none."""
    account_id = request.headers.get(ACCOUNT_HEADER)
    return request.cookies.get(COOKIE if account_id is None else f"{COOKIE}_{account_id}", "")


def signed_in_account(db: Connection, request: Request) -> Account:
    account = sessions.owner(db, token_of(request), services_of(request).now())
    if account is None or request.headers.get(ACCOUNT_HEADER, account.id) != account.id:
        raise SignedOutError
    return account


def set_cookies(request: Request, response: Response, account: Account, token: str) -> None:
    for name in (COOKIE, f"{COOKIE}_{account.id}"):
        _set(request, response, name, token, seconds=int(sessions.LIFETIME.total_seconds()))


def clear_cookies(request: Request, response: Response) -> None:
    """Clear the cookies that hold this request's token. Other children stay signed in."""
    for name, token in request.cookies.items():
        if token == token_of(request) and _OUR_COOKIE.fullmatch(name):
            _set(request, response, name, "", seconds=0)


def _set(request: Request, response: Response, name: str, value: str, seconds: int) -> None:
    response.set_cookie(
        name, value, seconds, path=None, secure=is_https(request), httponly=True, samesite="strict"
    )
