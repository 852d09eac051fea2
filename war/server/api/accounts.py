"""Signing up, in and out, and looking after one's account."""

from contextlib import suppress
from datetime import datetime
from http import HTTPStatus
from sqlite3 import Connection

from starlette.concurrency import run_in_threadpool
from starlette.endpoints import HTTPEndpoint
from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from war import WarError
from war.server.addresses import visitor
from war.server.api.cookies import clear_cookies, set_cookies, signed_in_account, token_of
from war.server.api.inputs import json_body, text_field
from war.server.errors import RefusalError, SignedOutError
from war.server.names import clean_name, name_key
from war.server.passphrases import check_new_passphrase, hash_passphrase, matches
from war.server.services import services_of
from war.server.store import accounts, boards, sessions
from war.server.store.accounts import Account


class SignUp(HTTPEndpoint):
    async def post(self, request: Request) -> Response:
        services = services_of(request)
        body = await json_body(request)
        name, passphrase = clean_name(text_field(body, "name")), text_field(body, "passphrase")
        check_new_passphrase(passphrase)
        # Asked first, so that hunting for a free name costs no hash and none of the allowance.
        await services.read(accounts.require_available, name)
        services.sign_ups.spend(visitor(request), services.now())
        passphrase_hash = await services.hash(hash_passphrase, passphrase)
        account = await services.write(accounts.create, name, passphrase_hash)
        return await _welcome(request, account, HTTPStatus.CREATED)


class Session(HTTPEndpoint):
    async def post(self, request: Request) -> Response:
        body = await json_body(request)
        name, passphrase = _name_or_nobody(text_field(body, "name")), text_field(body, "passphrase")
        account = await services_of(request).read(accounts.find, name)
        is_right = await _try_passphrase(request, name, account, passphrase)
        if account is None or not is_right:
            message = "the name or the passphrase is wrong"
            raise RefusalError(HTTPStatus.UNAUTHORIZED, message, "wrong_credentials")
        return await _welcome(request, account, HTTPStatus.OK)

    async def delete(self, request: Request) -> Response:
        with suppress(SignedOutError):
            await signed_in_account(request)
            await services_of(request).write(sessions.end, token_of(request))
        return _farewell(request)


class OwnAccount(HTTPEndpoint):
    async def get(self, request: Request) -> Response:
        services = services_of(request)
        account = await signed_in_account(request)
        return JSONResponse(await services.read(account_json, account, services.now()))

    async def delete(self, request: Request) -> Response:
        services = services_of(request)
        account = await signed_in_account(request)
        await _confirm(request, account, text_field(await json_body(request), "passphrase"))
        await services.write(accounts.delete, account)
        await run_in_threadpool(services.database.erase_traces)
        return _farewell(request)


class Passphrase(HTTPEndpoint):
    async def put(self, request: Request) -> Response:
        services = services_of(request)
        account = await signed_in_account(request)
        body = await json_body(request)
        old, new = text_field(body, "passphrase"), text_field(body, "new_passphrase")
        check_new_passphrase(new)
        await _confirm(request, account, old)
        new_hash = await services.hash(hash_passphrase, new)

        def change(db: Connection) -> None:
            accounts.set_passphrase(db, account, new_hash)
            sessions.end_all(db, account, except_token=token_of(request))

        await services.write(change)
        return Response(status_code=HTTPStatus.NO_CONTENT)


def account_json(db: Connection, account: Account, now: datetime) -> dict[str, object]:
    all_time = boards.standing(db, account, boards.ALL_TIME)
    week = boards.standing(db, account, boards.week_of(now))
    return {"id": account.id, "name": account.name, **all_time._asdict(), "week": week._asdict()}


def _name_or_nobody(text: str) -> str:
    """At sign-in, an impossible name is just one more name that no account has."""
    try:
        return clean_name(text)
    except WarError:
        return ""


async def _try_passphrase(
    request: Request, name: str, account: Account | None, passphrase: str
) -> bool:
    services = services_of(request)
    guesser = (visitor(request), name_key(name))
    services.passphrase_checks.spend(visitor(request), services.now())
    # Counted as wrong until proved right, or guesses sent together would all slip through.
    services.wrong_guesses.spend(guesser, services.now())
    passphrase_hash = account.passphrase_hash if account else None
    is_right = await services.hash(matches, passphrase, passphrase_hash)
    if is_right:
        services.wrong_guesses.refund(guesser)
    return is_right


async def _confirm(request: Request, account: Account, passphrase: str) -> None:
    if not await _try_passphrase(request, account.name, account, passphrase):
        raise RefusalError(HTTPStatus.FORBIDDEN, "the passphrase is wrong", "wrong_passphrase")


async def _welcome(request: Request, account: Account, status: HTTPStatus) -> Response:
    services = services_of(request)
    token = await services.write(sessions.start, account, services.now())
    response = JSONResponse(await services.read(account_json, account, services.now()), status)
    set_cookies(request, response, account, token)
    return response


def _farewell(request: Request) -> Response:
    response = Response(status_code=HTTPStatus.NO_CONTENT)
    clear_cookies(request, response)
    return response
