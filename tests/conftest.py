import pytest
from hypothesis import HealthCheck, settings

from play.tables import capacity
from play.web import limits

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _fresh_limits():
    for rate in limits.RATES:
        rate.reset()
    capacity.reset()
