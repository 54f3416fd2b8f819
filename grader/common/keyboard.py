"""Reading single keys from a terminal, with no Enter and no echo."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

Keys = Callable[[], str]
"""Gives what has been pressed since it was last called. If that is nothing, it returns "" unless it `waits`."""

END_OF_INPUT = "\x04"


if sys.platform == "win32":
    import msvcrt

    @contextmanager
    def keyboard(*, waits: bool = False) -> Iterator[Keys]:
        yield lambda: msvcrt.getwch() if waits or msvcrt.kbhit() else ""

else:
    import select
    import termios
    import tty

    @contextmanager
    def keyboard(*, waits: bool = False) -> Iterator[Keys]:
        terminal = sys.stdin.fileno()

        def pressed() -> str:
            if not waits and not select.select([terminal], [], [], 0)[0]:
                return ""
            return os.read(terminal, 64).decode(errors="replace") or END_OF_INPUT

        settings = termios.tcgetattr(terminal)
        try:
            tty.setcbreak(terminal)
            yield pressed
        finally:
            with suppress(termios.error):  # The terminal may have been closed.
                termios.tcsetattr(terminal, termios.TCSAFLUSH, settings)
