"""Building our wheel, and installing a wheel into a new virtual environment."""

import subprocess
import sys
import sysconfig
import venv
from dataclasses import dataclass
from pathlib import Path

from tests.support import CHECKOUT, ON_WINDOWS

SCRIPTS = "Scripts" if ON_WINDOWS else "bin"


@dataclass(frozen=True)
class Installation:
    folder: Path

    @property
    def python(self):
        return self.folder / SCRIPTS / ("python.exe" if ON_WINDOWS else "python")

    @property
    def grade(self):
        """For `support.grade(..., command=installation.grade)`."""
        return [str(self.folder / SCRIPTS / "grade")]

    @property
    def site_packages(self):
        return next(self.folder.glob("Lib/site-packages" if ON_WINDOWS else "lib/python*/site-packages"))


def build_wheel(folder):
    command = [sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", folder]
    subprocess.run(command, cwd=CHECKOUT, check=True, capture_output=True)
    return next(Path(folder).glob("*.whl"))


def install(requirement, folder):
    """It borrows the libraries of the tests' own environment, but not the checkout that is installed there."""
    venv.create(folder, symlinks=not ON_WINDOWS)
    installation = Installation(Path(folder))
    pip = [sys.executable, "-m", "pip", "--python", installation.python]
    subprocess.run([*pip, "install", "--quiet", "--no-deps", requirement], check=True, capture_output=True)
    (installation.site_packages / "libraries.pth").write_text(sysconfig.get_path("purelib"), encoding="utf-8")
    return installation
