"""Packing the running engine and a course as a wheel. It needs no build tool, no checkout and no network."""

import base64
import hashlib
import re
import zlib
from collections.abc import Mapping
from dataclasses import dataclass
from importlib import metadata

from grader.common.archive import zipped
from grader.common.files import DISTRIBUTION
from grader.common.sheets import csv_text
from grader.export.packing import BUNDLED, LICENCE_FILE, engine_files, engine_requirements, licence, own_distribution

STEM = DISTRIBUTION.replace("-", "_")
TAG = "py3-none-any"


@dataclass(frozen=True)
class Wheel:
    name: str
    """Of the file. pip refuses a wheel that has been renamed."""
    content: bytes


def build_wheel(course_files: Mapping[str, bytes]) -> Wheel:
    """The engine, with these files as its course. Their paths are relative to the course's folder."""
    files = engine_files() | {f"{BUNDLED}/{path}": content for path, content in sorted(course_files.items())}
    installed = own_distribution()
    version = version_for(installed.version, files)
    info = f"{STEM}-{version}.dist-info"
    files[f"{info}/METADATA"] = metadata_text(installed, version).encode()
    files[f"{info}/WHEEL"] = f"Wheel-Version: 1.0\nGenerator: grade\nRoot-Is-Purelib: true\nTag: {TAG}\n".encode()
    files[f"{info}/entry_points.txt"] = (installed.read_text("entry_points.txt") or "").encode()
    files[f"{info}/licenses/{LICENCE_FILE}"] = licence()
    files[f"{info}/RECORD"] = record_text(files, f"{info}/RECORD").encode()
    return Wheel(f"{STEM}-{version}-{TAG}.whl", zipped(files))


def version_for(version: str, files: Mapping[str, bytes]) -> str:
    """Other content gets another version, or pip would keep the copy that is installed.

    A local version would say it better, but its "+" does not survive every download link.
    """
    checksum = 0
    for path, content in files.items():
        checksum = zlib.crc32(path.encode() + content, checksum)
    release = re.split(r"\.post|\.dev|\+", version)[0]
    return f"{release}.post{checksum}"


def metadata_text(installed: metadata.Distribution, version: str) -> str:
    """Without the README, whose examples may give an exercise away."""
    fields = [("Metadata-Version", "2.1"), ("Name", DISTRIBUTION), ("Version", version)]
    fields += [(key, installed.metadata[key]) for key in ("Summary", "Requires-Python")]
    fields += [("License", "MIT")]
    fields += [("Requires-Dist", each) for each in engine_requirements()]
    return "".join(f"{key}: {value}\n" for key, value in fields)


def record_text(files: Mapping[str, bytes], own_path: str) -> str:
    rows = [(path, f"sha256={digest(content)}", len(content)) for path, content in files.items()]
    return csv_text([*rows, (own_path, "", "")], "\n")


def digest(content: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(content).digest()).rstrip(b"=").decode()
