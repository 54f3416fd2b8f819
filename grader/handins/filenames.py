"""What a file's name says, and names that are safe to write."""

import hashlib
import re
import unicodedata
from collections.abc import Iterable

from grader.course.course import simplified

LONGEST_SLUG = 60

CODE_SUFFIX = re.compile(r"(?:\.(?:py|ipynb))+(?:\.txt|\.json)?$", re.IGNORECASE)
# What a browser, a file manager, a platform or a student adds to tell a copy from the first.
COPY_MARK = re.compile(
    r"(?:\s*\(\d+\)|-[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}|[-_ ]+(?:v?\d+|copy\d*|final|new|fixed))$",
    re.IGNORECASE,
)
SET_ASIDE = re.compile(r"(?<![a-z])(?:old|backups?|bak|drafts?|copy|tests?)(?![a-z])", re.IGNORECASE)
WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(?:com|lpt)\d")


def is_code(name: str) -> bool:
    return bool(CODE_SUFFIX.search(name))


def is_zip(name: str) -> bool:
    return name.lower().endswith(".zip")


def stems(path: str) -> list[str]:
    """The file's name without its suffix, and then without each mark of a copy in turn."""
    found = [CODE_SUFFIX.sub("", path.rpartition("/")[2])]
    while (shorter := COPY_MARK.sub("", found[-1])) not in ("", found[-1]):
        found.append(shorter)
    return found


def named_for(path: str, exercises: Iterable[str]) -> str | None:
    """The exercise that a file is called after, as `Some-Name (1).py` is after some_name."""
    by_spelling = {simplified(name): name for name in exercises}
    return next(filter(None, (by_spelling.get(simplified(stem)) for stem in stems(path))), None)


def family(path: str) -> str:
    """What the paths of one file's attempts have in common."""
    return re.sub(r"final|new|fixed|(?<![a-z])v(?=\d)|[\W\d_]", "", path.lower())


def version(path: str) -> list[tuple[bool, list[int]]]:
    """Larger for the later of two paths of one family."""
    return [
        (bool(re.search("final|new|fixed", part)), [int(digits) for digits in re.findall(r"\d{1,20}", part)])
        for part in path.lower().split("/")
    ]


def file_key(name: str, identifier: str) -> str:
    """A file name for one student that is plain on every system, and that no other student has."""
    label = identifier if name == identifier else f"{name}-{identifier}"
    plain = unicodedata.normalize("NFKD", label.lower()).encode("ascii", "ignore").decode()
    slug = "-".join(re.findall(r"[a-z0-9_]+", plain))[:LONGEST_SLUG]
    is_whole = slug == identifier or (identifier.isdigit() and slug.endswith(f"-{identifier}"))
    if is_whole and not WINDOWS_DEVICE.fullmatch(slug):
        return slug
    return f"{slug or 'student'}-{hashlib.sha256(identifier.encode()).hexdigest()[:8]}"


def tame(name: str) -> str:
    """A name from a download, without the characters that a file system would act on."""
    return re.sub(r'[\x00-\x1f\x7f<>:"/\\|?*]', "-", name)
