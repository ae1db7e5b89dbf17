import pytest

from tests.faults.campaign import Campaign
from tests.faults.launcher import redirections
from tests.faults.stand_in import StandIn


@pytest.fixture
async def stand_in(monkeypatch):
    async with StandIn() as server:
        for redirection in redirections(server.port):
            monkeypatch.setattr(*redirection)
        yield server


@pytest.fixture
def campaign(stand_in):
    return Campaign(stand_in)
