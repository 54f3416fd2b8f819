"""The `grade` command. It parses arguments and prints; the logic lives in the other folders."""

import gc

# Imports make many objects and no garbage, and Python's default would search them every few hundred.
OBJECTS_BETWEEN_COLLECTIONS = 50_000
INTERRUPTED = 130  # What shells report for Ctrl-C.


def main() -> None:
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    try:
        from grader.cli.app import grade

        grade(prog_name="grade")
    except KeyboardInterrupt:  # Before any command has begun, or a second one while a command is ending.
        raise SystemExit(INTERRUPTED) from None
    finally:
        gc.freeze()  # Skip the garbage collection at exit.
