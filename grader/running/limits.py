"""What one worker may use while it answers one exercise."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, fields, replace

from grader.common.errors import InputError, suggestion

MEGABYTE = 1 << 20
# Slow right code is slowest on the few large inputs. An endless loop nearly always shows on a small one first.
LARGE_INPUT, LARGE_INPUT_FACTOR = 100, 4
LARGEST_SETTING = 1_000_000  # Far past any use, and small enough for every system call that takes a limit.


@dataclass(frozen=True)
class Limits:
    """Seconds are CPU seconds unless said otherwise, so that a busy machine costs nobody a point."""

    call_seconds: float = 3
    """For one call. It ends an endless loop early, yet lets slow code answer hundreds of cases.
    A call on a large input gets more: see `seconds_for_call`."""
    load_seconds: float = 5
    """For the file's own top-level code, such as a demo. Importing libraries is not counted."""
    cpu_seconds: float = 30
    """For the whole exercise, libraries included."""
    idle_seconds: float = 8
    """Of wall time asleep or blocked in one call. Waiting for a free core or for a library to load is not counted."""
    wall_seconds: float = 300
    """Of wall time for the whole exercise: the last resort."""
    memory_mb: float = 1024
    """Beyond what Python and the libraries held when the worker started."""
    output_mb: float = 16
    """Printed. A debugging print in an inner loop stays well under it."""
    file_mb: float = 16
    """Written to the scratch folder."""
    source_mb: float = 1
    """For one source file."""
    answer_mb: float = 4
    """For all the answers together, as JSON."""
    search_seconds: float = 2.5
    """Of wall time for finding the faulty lines of one exercise. Running out of it changes no mark."""

    def seconds_for_call(self, samples: int) -> float:
        """How long a call on that many samples may take."""
        return self.call_seconds * (LARGE_INPUT_FACTOR if samples >= LARGE_INPUT else 1)

    def changed(self, settings: Iterable[str]) -> "Limits":
        """These limits with settings such as "call_seconds=10" applied."""
        names = [field.name for field in fields(self)]
        limits = self
        for setting in settings:
            name, _, text = setting.partition("=")
            name = name.strip().replace("-", "_")
            if name not in names:
                raise InputError(
                    f"There is no limit called {name}.{suggestion(name, names)} `grade doctor` lists them."
                )
            try:
                value = float(text)
            except ValueError:
                value = math.nan
            if not 0 < value <= LARGEST_SETTING:
                raise InputError(
                    f"The limit {name} needs a number above 0 and up to {LARGEST_SETTING:,}, "
                    f"as in {name}={getattr(self, name):g}."
                )
            limits = replace(limits, **{name: value})
        return limits
