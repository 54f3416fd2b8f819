"""Where our own files live, and writing them so that a kill spoils nothing."""

import os
import sys
import threading
import time
from pathlib import Path

import platformdirs

DISTRIBUTION = "metrics-grader"

# Windows cannot replace a file that is open. A virus scanner or another `grade` lets go of it within these waits.
SECONDS_BEFORE_RETRIES = (0.01, 0.05, 0.2, 0.5) if sys.platform == "win32" else ()


def cache_folder() -> Path:
    """For what can be made again, such as decks."""
    return Path(os.environ.get("GRADE_CACHE_DIR") or platformdirs.user_cache_dir(DISTRIBUTION, False)).absolute()


def data_folder() -> Path:
    """For a learner's history when there is no workspace to keep it in."""
    return Path(os.environ.get("GRADE_DATA_DIR") or platformdirs.user_data_dir(DISTRIBUTION, False)).absolute()


def write_atomically(path: Path, content: str | bytes) -> None:
    """Afterwards the file holds all of the new content, or all of the old."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{os.getpid()}-{threading.get_ident()}.part")
    try:
        draft.write_bytes(content.encode() if isinstance(content, str) else content)
        replace_file(draft, path)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from error
    finally:
        draft.unlink(missing_ok=True)


def replace_file(draft: Path, path: Path) -> None:
    """Put the draft in the file's place."""
    for seconds in SECONDS_BEFORE_RETRIES:
        try:
            draft.replace(path)
        except PermissionError:
            time.sleep(seconds)
        else:
            return
    draft.replace(path)


def unused_name(path: Path) -> Path:
    """The path itself if it is free, or else the first free one of name-2.ext, name-3.ext…"""
    candidate, number = path, 1
    while candidate.exists():
        number += 1
        candidate = path.with_name(f"{path.stem}-{number}{path.suffix}")
    return candidate
