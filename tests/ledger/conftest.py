"""The ledger is tested against the real server."""

import pytest

from tests.ledger.device import Device
from tests.server.conftest import clock, database, restart, stage, tiny_site, visit  # noqa: F401


@pytest.fixture
def device():
    return Device()


@pytest.fixture
def new_device(visit):  # noqa: F811
    return lambda: Device(visit())
