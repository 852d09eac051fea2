"""The web application: its routes, and what stands in front of them."""

import asyncio
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from pathlib import Path

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.routing import Mount, Route, Router
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from war.server.addresses import in_both_families
from war.server.api.accounts import OwnAccount, Passphrase, Session, SignUp
from war.server.api.answers import ERROR_HANDLERS
from war.server.api.leaderboard import Leaderboard
from war.server.api.results import Results
from war.server.guard import Guard
from war.server.services import Clock, Services, Stopwatch, utc_now
from war.server.site import Site
from war.server.store.database import Database

API = Router(
    [
        Route("/accounts", SignUp),
        Route("/session", Session),
        Route("/account", OwnAccount),
        Route("/account/passphrase", Passphrase),
        Route("/results", Results),
        Route("/leaderboard", Leaderboard),
    ],
    # Behind a proxy that strips a prefix such as /war, a redirect's address would lack the prefix.
    redirect_slashes=False,
)


def create_app(
    site: Path,
    database: Database,
    *,
    public_url: str | None = None,
    trusted_proxies: Sequence[str] = (),
    clock: Clock = utc_now,
    stopwatch: Stopwatch = time.monotonic,
) -> Starlette:
    @asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[None]:
        forgetting = asyncio.create_task(app.state.services.keep_forgetting())
        yield
        forgetting.cancel()
        database.close()

    app = Starlette(
        routes=[Mount("/api", API), Mount("/", Site(site))],
        middleware=[
            Middleware(ProxyHeadersMiddleware, trusted_hosts=in_both_families(trusted_proxies)),
            Middleware(Guard),
        ],
        exception_handlers=ERROR_HANDLERS,
        lifespan=lifespan,
    )
    app.router.redirect_slashes = False
    app.state.services = Services(database, public_url, clock, stopwatch)
    return app
