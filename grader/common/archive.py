"""Writing zips."""

import io
import os
import stat
import zipfile
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from grader.common.files import replace_file


def zipped(files: Mapping[str, bytes], executable: Collection[str] = ()) -> bytes:
    """The files in the order given, by paths with forward slashes. The bytes depend on nothing else."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for path, content in files.items():
            entry = zipfile.ZipInfo(path)
            entry.create_system = 3  # Unix, without which the mode is ignored.
            entry.external_attr = (stat.S_IFREG | (0o755 if path in executable else 0o644)) << 16
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


@contextmanager
def growing_zip(path: Path) -> Iterator[zipfile.ZipFile]:
    """For more than should be held in memory. It takes the place of the earlier file only when it is complete."""
    draft = path.with_name(f".{os.getpid()}-zip.part")
    try:
        archive = zipfile.ZipFile(draft, "w", zipfile.ZIP_DEFLATED, compresslevel=1)
        try:
            yield archive
        except BaseException:
            with suppress(OSError):
                archive.close()
            raise
        archive.close()
        replace_file(draft, path)
    except OSError as error:
        is_about_the_zip = error.filename in (None, str(draft))
        raise OSError(error.errno, error.strerror, str(path) if is_about_the_zip else error.filename) from error
    finally:
        draft.unlink(missing_ok=True)
