"""`grade quiz` in a pseudo-terminal of 80 by 24, and what a learner would see on its screen."""

import os

from tests.quizzing.support import flat
from tests.support import GRADE

COLUMNS, ROWS = 80, 24


class Terminal:
    def __init__(self, *args):
        import pexpect
        import pyte

        env = {name: value for name, value in os.environ.items() if name not in ("COLUMNS", "LINES")}
        self.process = pexpect.spawn(
            GRADE[0],
            [*GRADE[1:], "quiz", *map(str, args)],
            env=env | {"PYTHONIOENCODING": "utf-8", "TERM": "xterm"},
            encoding="utf-8",
            dimensions=(ROWS, COLUMNS),
        )
        self.process.delaybeforesend = None
        self._screen = pyte.Screen(COLUMNS, ROWS)
        self._stream = pyte.Stream(self._screen)
        self._wait()

    @property
    def screen(self):
        return flat(" ".join(self._screen.display))

    @property
    def cursor_line(self):
        row = self._screen.buffer[self._screen.cursor.y]
        return "".join(row[column].data for column in range(COLUMNS)).rstrip()

    @property
    def is_paused(self):
        return self.cursor_line.startswith("Press any key") and self.cursor_line.endswith(".")

    def type(self, text):
        """Answer a prompt, and return the screen as it is when the quiz next waits or has ended."""
        assert self.cursor_line == ">", self.screen
        return self.send(f"{text}\r")

    def press(self, key=" "):
        assert self.is_paused, self.screen
        return self.send(key)

    def send(self, keys):
        self.process.send(keys)
        # The line that was waiting is still on the screen until the quiz has dealt with the keys.
        waiting = self.cursor_line
        while self.cursor_line == waiting and self._read_character():
            pass
        self._wait()
        return self.screen

    def _wait(self):
        while not (self.is_paused or self._is_at_prompt()) and self._read_character():
            pass

    def _is_at_prompt(self):
        return self._screen.cursor.x == len("> ") and self.cursor_line == ">"

    def _read_character(self):
        import pexpect

        try:
            self._stream.feed(self.process.read_nonblocking(1, timeout=60))
        except pexpect.EOF:
            self.process.close()
            return False
        return True
