"""Every test runs in English, with its own folder of saved data and the same random examples."""

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "fracas",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("fracas")


@pytest.fixture(autouse=True)
def _own_environment(monkeypatch, tmp_path_factory):
    monkeypatch.setenv("FRACAS_DATA", str(tmp_path_factory.mktemp("data")))
    monkeypatch.setenv("FRACAS_LANG", "en")
