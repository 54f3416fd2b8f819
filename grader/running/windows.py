"""Tying a worker's life to the grader's on Windows, which has no signal for a parent's death."""

import ctypes
import struct
import sys

EXTENDED_LIMITS = 9
KILL_ON_JOB_CLOSE = 0x2000
SET_QUOTA_AND_TERMINATE = 0x0101
# JOBOBJECT_EXTENDED_LIMIT_INFORMATION, of which only the flags after the two time limits are set.
LIMITS_SIZE = 144 if sys.maxsize > 2**32 else 112

if sys.platform == "win32":
    kernel = ctypes.WinDLL("kernel32")
    kernel.CreateJobObjectW.restype = kernel.OpenProcess.restype = ctypes.c_void_p

    class JobObject:
        """Windows ends the processes in it when it is closed, as it is when the grader ends in any way.

        Where Windows refuses one, workers run all the same.
        """

        def __init__(self) -> None:
            self.handle = ctypes.c_void_p(kernel.CreateJobObjectW(None, None))
            limits = struct.pack("qqI", 0, 0, KILL_ON_JOB_CLOSE).ljust(LIMITS_SIZE, b"\0")
            kernel.SetInformationJobObject(self.handle, EXTENDED_LIMITS, limits, len(limits))

        def add(self, pid: int) -> None:
            process = ctypes.c_void_p(kernel.OpenProcess(SET_QUOTA_AND_TERMINATE, False, pid))
            kernel.AssignProcessToJobObject(self.handle, process)
            kernel.CloseHandle(process)

        def close(self) -> None:
            kernel.CloseHandle(self.handle)
            self.handle = ctypes.c_void_p()
