"""A student, as a download tells of them."""

from dataclasses import dataclass, field

from grader.handins.items import Upload


@dataclass
class Student:
    name: str
    id: str
    uploads: list[Upload] = field(default_factory=list)
    late: bool = False
    notes: list[str] = field(default_factory=list)
    prefix: str = ""
    """What Moodle put before their files' names."""
    key: str = ""
    """The name of their files in the output folder."""

    @property
    def label(self) -> str:
        return self.name if self.name == self.id else f"{self.name} ({self.id})"
