from functools import cache

import pytest

from tests.machines.support import install_on


@pytest.fixture(scope="session")
def machine_named(wheel, tmp_path_factory):
    """Installs our wheel on a machine when it is first asked for."""

    @cache
    def installed_on(name):
        return install_on(name, wheel, tmp_path_factory.mktemp(name))

    return installed_on


@pytest.fixture
def machine(request, machine_named):
    """The one that the test names in an indirect parameter."""
    return machine_named(request.param)


@pytest.fixture
def windows(machine_named):
    return machine_named("windows")
