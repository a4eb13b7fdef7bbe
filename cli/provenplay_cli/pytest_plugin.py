"""Collect each theorem as a test, under `pytest --provenplay` or the ini option `provenplay = true`.

While it is off, it imports nothing and registers no hook beyond its options.
"""

import pytest


def pytest_addoption(parser: pytest.Parser) -> None:
    summary = "Collect each @theorem as a test."
    parser.getgroup("provenplay").addoption("--provenplay", action="store_true", help=summary)
    parser.addini("provenplay", summary, type="bool", default=False)


def pytest_configure(config: pytest.Config) -> None:
    if config.getoption("provenplay") or config.getini("provenplay"):
        config.pluginmanager.import_plugin(f"{__package__}.pytest_collection")
