"""The system calls that a worker may make, with their numbers on x86-64 and on 64-bit Arm."""

Numbers = dict[str, tuple[int, int | None]]

# A machine's name gives its column in the tables, and the code by which the kernel names its calls.
ARCHITECTURES = {"x86_64": (0, 0xC000003E), "aarch64": (1, 0xC00000B7)}

# fmt: off
MEMORY: Numbers = {
    "brk": (12, 214), "madvise": (28, 233), "mbind": (237, 235), "membarrier": (324, 283),
    "mincore": (27, 232), "mprotect": (10, 226), "mremap": (25, 216), "msync": (26, 227),
    "munmap": (11, 215), "get_mempolicy": (239, 236), "set_mempolicy": (238, 237),
}
FILES: Numbers = {
    "access": (21, None), "faccessat": (269, 48), "faccessat2": (439, 439), "chdir": (80, 49),
    "fchdir": (81, 50), "getcwd": (79, 17), "close": (3, 57), "close_range": (436, 436),
    "copy_file_range": (326, 285), "dup": (32, 23), "dup2": (33, None), "dup3": (292, 24),
    "fadvise64": (221, 223), "fdatasync": (75, 83), "fstat": (5, 80), "fstatfs": (138, 44),
    "fsync": (74, 82), "ftruncate": (77, 46), "getdents": (78, None), "getdents64": (217, 61),
    "lseek": (8, 62), "lstat": (6, None), "mkdir": (83, None), "mkdirat": (258, 34),
    "newfstatat": (262, 79), "pread64": (17, 67), "preadv": (295, 69), "pwrite64": (18, 68),
    "read": (0, 63), "readlink": (89, None), "readlinkat": (267, 78), "readv": (19, 65),
    "rename": (82, None), "renameat": (264, 38), "renameat2": (316, 276), "rmdir": (84, None),
    "sendfile": (40, 71), "stat": (4, None), "statfs": (137, 43), "statx": (332, 291), "umask": (95, 166),
    "unlink": (87, None), "unlinkat": (263, 35), "write": (1, 64), "writev": (20, 66),
}
WAITING: Numbers = {
    "clock_nanosleep": (230, 115), "epoll_create1": (291, 20), "epoll_ctl": (233, 21),
    "epoll_pwait": (281, 22), "epoll_wait": (232, None), "futex": (202, 98), "nanosleep": (35, 101),
    "pause": (34, None), "pipe": (22, None), "pipe2": (293, 59), "poll": (7, None), "ppoll": (271, 73),
    "pselect6": (270, 72), "restart_syscall": (219, 128), "sched_yield": (24, 124), "select": (23, None),
    "wait4": (61, 260), "epoll_pwait2": (441, 441), "eventfd2": (290, 19),
}
SOCKET_PAIRS: Numbers = {
    "getsockname": (51, 204), "getsockopt": (55, 209), "recvfrom": (45, 207), "sendto": (44, 206),
    "shutdown": (48, 210),
}
ITSELF: Numbers = {
    "alarm": (37, None), "exit": (60, 93), "exit_group": (231, 94), "getitimer": (36, 102),
    "rseq": (334, 293), "rt_sigaction": (13, 134), "rt_sigprocmask": (14, 135), "rt_sigreturn": (15, 139),
    "rt_sigtimedwait": (128, 137), "set_robust_list": (273, 99), "set_tid_address": (218, 96),
    "setitimer": (38, 103), "sigaltstack": (131, 132),
}
ASKING: Numbers = {
    "clock_getres": (229, 114), "clock_gettime": (228, 113), "getcpu": (309, 168), "getegid": (108, 177),
    "geteuid": (107, 175), "getgid": (104, 176), "getgroups": (115, 158), "getpgrp": (111, None),
    "getpid": (39, 172), "getppid": (110, 173), "getrandom": (318, 278), "getrlimit": (97, 163),
    "getrusage": (98, 165), "gettid": (186, 178), "gettimeofday": (96, 169), "getuid": (102, 174),
    "sched_getaffinity": (204, 123), "sysinfo": (99, 179), "time": (201, None), "times": (100, 153),
    "uname": (63, 160), "getpgid": (121, 155), "getpriority": (140, 141), "getresgid": (120, 150),
    "getresuid": (118, 148), "getsid": (124, 156), "sched_get_priority_max": (146, 125),
    "sched_get_priority_min": (147, 126), "sched_getparam": (143, 121), "sched_getscheduler": (145, 120),
}

# The filter looks at the arguments of these, or answers them in a way of its own.
SPECIAL: Numbers = {
    "chmod": (90, None), "fchmod": (91, 52), "fchmodat": (268, 53), "clone": (56, 220),
    "clone3": (435, 435), "fcntl": (72, 25), "ioctl": (16, 29), "kill": (62, 129), "tgkill": (234, 131),
    "mmap": (9, 222), "open": (2, None), "openat": (257, 56), "prlimit64": (302, 261),
    "sched_setaffinity": (203, 122), "socketpair": (53, 199),
}
# fmt: on

ALLOWED = MEMORY | FILES | WAITING | SOCKET_PAIRS | ITSELF | ASKING
