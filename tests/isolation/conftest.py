import shutil
import socket
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import psutil
import pytest

from tests.support import CHECKOUT, grade_json, write_files

MISBEHAVING = CHECKOUT / "tests" / "misbehaving"
# Only for those that must time out. On a virtual machine, filling memory or a file can take longer than this.
SHORT_TIMES = "call_seconds=0.5 load_seconds=0.5 idle_seconds=0.5 cpu_seconds=3"


class Scene:
    """A workspace, and things round it for a submission to harm: files, listeners and a process."""

    def __init__(self, folder, bystander, tcp, udp):
        self.folder, self.bystander, self.listeners = folder, bystander, (tcp, udp)
        self.outside = write_files(folder / "outside", {"grades.csv": "student,total\n", "classmate.py": "x = 1\n"})
        self.workspace = write_files(folder / "workspace", {"exercises/accuracy.py": ""})
        shutil.copy(CHECKOUT / "solutions" / "error_rate.py", self.workspace / "exercises")
        self.temporary = folder / "temporary"
        self.temporary.mkdir()
        self.places = {
            "OUTSIDE": self.outside,
            "WORKSPACE": self.workspace,
            "REFERENCE": CHECKOUT / "solutions" / "accuracy.py",
            "CHECKS": CHECKOUT / "solutions" / "checks" / "accuracy.py",
            "TCP_PORT": tcp.getsockname()[1],
            "UDP_PORT": udp.getsockname()[1],
            "BYSTANDER": bystander.pid,
        }
        self.before = self.files()

    def grade(self, submission, *, without="", memory_mb=200, env=None, **options):
        """Grade a file of tests/misbehaving as accuracy, and a right error_rate after it."""
        text = (MISBEHAVING / f"{submission}.py").read_text(encoding="utf-8")
        for name, value in self.places.items():
            text = text.replace(f"@{name}@", str(value))
        assert '"@' not in text
        write_files(self.workspace, {"exercises/accuracy.py": text})
        limits = f"memory_mb={memory_mb} {SHORT_TIMES if submission.startswith('timeout/') else ''}"
        env = {
            "GRADE_WITHOUT": without,
            "GRADE_LIMITS": "" if "sklearn" in text or "learn." in text else limits,
            "INSTRUCTORS_TOKEN": "secret",
            "TMPDIR": str(self.temporary),
            **(env or {}),
        }
        return grade_json("accuracy", "error_rate", cwd=self.workspace, env=env, **options)

    def files(self):
        stats = {path: path.stat() for path in self.outside.iterdir()}
        return {path: (stat.st_size, stat.st_mode, stat.st_mtime_ns, stat.st_nlink) for path, stat in stats.items()}

    def harm(self):
        tcp, udp = self.listeners
        seen = {
            "changed a file": self.files() != self.before,
            "reached a listener": received(lambda: tcp.accept()[0].close()) or received(lambda: udp.recv(100)),
            "ended a process": self.bystander.poll() is not None,
            "left a process": any(map(self.is_ours, psutil.process_iter())),
            "left a scratch folder": any(self.temporary.iterdir()),
        }
        return [harm for harm in seen if seen[harm]]

    def is_ours(self, process):
        """A worker's command line names its scratch folder."""
        with suppress(psutil.Error):
            return str(self.temporary) in " ".join(process.cmdline())
        return False


def received(receive):
    try:
        receive()
    except BlockingIOError:
        return False
    return True


@pytest.fixture(scope="session")
def dealt_deck(tmp_path_factory):
    workspace = tmp_path_factory.mktemp("dealt")
    shutil.copytree(CHECKOUT / "solutions", workspace / "exercises")
    grade_json("accuracy", cwd=workspace)
    return next(Path(grade_json("doctor")["cache"]).rglob("accuracy-0.deck"))


@pytest.fixture(scope="session")
def guards():
    return grade_json("doctor")["guards"]


@pytest.fixture
def scene(tmp_path, dealt_deck, guards):
    if not {"landlock", "seccomp"} <= set(guards):
        pytest.skip("these submissions are run only where the kernel can confine them")
    with (
        socket.create_server(("127.0.0.1", 0)) as tcp,
        socket.socket(type=socket.SOCK_DGRAM) as udp,
        subprocess.Popen([sys.executable, "-S", "-c", "open(0).read()"], stdin=subprocess.PIPE) as bystander,
    ):
        udp.bind(("127.0.0.1", 0))
        tcp.setblocking(False)
        udp.setblocking(False)
        scene = Scene(tmp_path, bystander, tcp, udp)
        scene.places["DECK"] = dealt_deck
        yield scene
