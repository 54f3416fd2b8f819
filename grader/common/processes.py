"""Starting a child process that only the grader may end."""

import subprocess
import sys
from typing import Any

# Options for Popen. Ctrl-C goes to every process of a terminal, and a child that died of it would look like a crash.
OUT_OF_CTRL_C_REACH: dict[str, Any]
if sys.platform == "win32":
    OUT_OF_CTRL_C_REACH = {"creationflags": subprocess.CREATE_NEW_PROCESS_GROUP | subprocess.CREATE_NO_WINDOW}
else:
    OUT_OF_CTRL_C_REACH = {"start_new_session": True}
