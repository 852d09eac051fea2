"""Signing up, in and out, and looking after one's account."""

import sqlite3
from contextlib import suppress
from datetime import datetime
from http import HTTPStatus
from sqlite3 import Connection

import anyio
from starlette.endpoints import HTTPEndpoint
from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from war import WarError
from war.ledger.names import clean_name, name_key
from war.server.addresses import visitor
from war.server.api.cookies import clear_cookies, set_cookies, signed_in_account, token_of
from war.server.api.inputs import body_of
from war.server.api.shapes import Confirmation, Credentials, PassphraseChange
from war.server.errors import RefusalError, SignedOutError
from war.server.passphrases import check_new_passphrase, hash_passphrase, matches
from war.server.services import services_of
from war.server.store import accounts, boards, sessions
from war.server.store.accounts import Account
from war.server.work import in_turn, read, seconds_left, write


class SignUp(HTTPEndpoint):
    async def post(self, request: Request) -> Response:
        services = services_of(request)
        body = await body_of(request, Credentials)
        name = clean_name(body.name)
        check_new_passphrase(body.passphrase)

        def hash_if_worthwhile() -> str:
            # Checked after the wait in the queue, during which the name may have been taken.
            with services.database.reading(seconds_left(request)) as db:
                accounts.require_available(db, name)
            services.sign_ups.require_room(visitor(request))
            return hash_passphrase(body.passphrase)

        passphrase_hash = await in_turn(request, services.hashing, hash_if_worthwhile)
        event_loop = anyio.lowlevel.current_token()

        def create(db: Connection) -> Response:
            # If the client has hung up, make no account. The client will try again, and would be
            # told that the name is taken.
            if anyio.from_thread.run(request.is_disconnected, token=event_loop):
                raise WarError("nobody is waiting for the answer", "abandoned")
            account = accounts.create(db, name, passphrase_hash)
            # Only a sign-up that succeeds counts against the rate limit. If the limit refuses this
            # one, the transaction is rolled back and the account goes with it.
            services.sign_ups.spend(visitor(request))
            return _welcome(db, request, account, HTTPStatus.CREATED)

        return await write(request, create)


class Session(HTTPEndpoint):
    async def post(self, request: Request) -> Response:
        body = await body_of(request, Credentials)
        name = _name_or_nobody(body.name)
        account = await read(request, accounts.find, name)
        is_right = await _try_passphrase(request, name, account, body.passphrase)
        if account is None or not is_right:
            message = "the name or the passphrase is wrong"
            raise RefusalError(HTTPStatus.UNAUTHORIZED, message, "wrong_credentials")
        return await write(request, _welcome, request, account, HTTPStatus.OK)

    async def delete(self, request: Request) -> Response:
        with suppress(SignedOutError):
            await read(request, signed_in_account, request)
            await write(request, sessions.end, token_of(request))
        return _farewell(request)


class OwnAccount(HTTPEndpoint):
    async def get(self, request: Request) -> Response:
        def describe(db: Connection) -> dict[str, object]:
            return account_json(db, signed_in_account(db, request), services_of(request).now())

        return JSONResponse(await read(request, describe))

    async def delete(self, request: Request) -> Response:
        services = services_of(request)
        account = await read(request, signed_in_account, request)
        await _confirm(request, account, (await body_of(request, Confirmation)).passphrase)
        await write(request, accounts.delete, account)
        # Erase the deleted rows from SQLite's write-ahead log too. If that fails, the account is
        # still deleted, so the answer must still be a success.
        with suppress(sqlite3.Error, TimeoutError):
            erase = services.database.erase_traces
            await in_turn(request, services.writing, lambda: erase(seconds_left(request)))
        return _farewell(request)


class Passphrase(HTTPEndpoint):
    async def put(self, request: Request) -> Response:
        hashing = services_of(request).hashing
        account = await read(request, signed_in_account, request)
        body = await body_of(request, PassphraseChange)
        check_new_passphrase(body.new_passphrase)
        await _confirm(request, account, body.passphrase)
        new_hash = await in_turn(request, hashing, hash_passphrase, body.new_passphrase)

        def change(db: Connection) -> None:
            accounts.set_passphrase(db, account, new_hash)
            sessions.end_all(db, account, except_token=token_of(request))

        await write(request, change)
        return Response(status_code=HTTPStatus.NO_CONTENT)


def account_json(db: Connection, account: Account, now: datetime) -> dict[str, object]:
    all_time = boards.standing(db, account, boards.ALL_TIME)
    week = boards.standing(db, account, boards.week_of(now))
    return {"id": account.id, "name": account.name, **all_time._asdict(), "week": week._asdict()}


def _name_or_nobody(text: str) -> str:
    """At sign-in, an invalid name gets the same answer as an unknown one."""
    try:
        return clean_name(text)
    except WarError:
        return ""


async def _try_passphrase(
    request: Request, name: str, account: Account | None, passphrase: str
) -> bool:
    services = services_of(request)
    guesser = f"{visitor(request)} {name_key(name)}"
    services.wrong_guesses.require_room(guesser)
    services.passphrase_checks.spend(visitor(request))
    passphrase_hash = account.passphrase_hash if account else None
    is_right = await in_turn(request, services.hashing, matches, passphrase, passphrase_hash)
    # Checked again after the hash, or guesses sent at the same time would all pass the limit.
    services.wrong_guesses.require_room(guesser)
    if not is_right:
        services.wrong_guesses.spend(guesser)
    return is_right


async def _confirm(request: Request, account: Account, passphrase: str) -> None:
    if not await _try_passphrase(request, account.name, account, passphrase):
        raise RefusalError(HTTPStatus.FORBIDDEN, "the passphrase is wrong", "wrong_passphrase")


def _welcome(db: Connection, request: Request, account: Account, status: HTTPStatus) -> Response:
    now = services_of(request).now()
    token = sessions.start(db, account, now)
    response = JSONResponse(account_json(db, account, now), status)
    set_cookies(request, response, account, token)
    return response


def _farewell(request: Request) -> Response:
    response = Response(status_code=HTTPStatus.NO_CONTENT)
    clear_cookies(request, response)
    return response
