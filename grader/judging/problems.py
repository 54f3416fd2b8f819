"""Putting an exception, or a worker's early end, into a beginner's words."""

import re
from collections.abc import Sequence
from dataclasses import replace

from grader.common.errors import suggestion
from grader.course.index import Exercise
from grader.judging.result import Doubt, Place, Problem, Status
from grader.judging.spell import spell
from grader.running.limits import Limits
from grader.running.program import Program
from grader.running.run import Frame, Raised, Stop
from grader.running.worker.watchdog import allowance

LONGEST_CODE = 200

ENDLESS = "Look for a loop that never ends: does something in it change on every turn?"
REPEATED = "Look for work that is repeated, such as a pass over all the samples inside another."
DEMO = 'Move slow demonstration code under `if __name__ == "__main__":`, which the grader skips.'

# For each limit: the status, what happened (with the limit's value), and what to do.
LIMITS: dict[str, tuple[Status, str, str]] = {
    "call_seconds": ("timeout", "One call ran for over {:g} s and was stopped.", ENDLESS),
    "load_seconds": (
        "timeout",
        "The file was still loading after {:g} s, and was stopped.",
        f"{ENDLESS} {DEMO}",
    ),
    "cpu_seconds": (
        "timeout",
        "Your code is too slow: the calls took over {:g} s in all, and were stopped.",
        REPEATED,
    ),
    "idle_seconds": (
        "timeout",
        "Your code waited for over {:g} s and was stopped.",
        "Take out what sleeps or waits.",
    ),
    "wall_seconds": (
        "timeout",
        "Your code is too slow: it had not finished after {:g} s, and was stopped.",
        f"{REPEATED} Take out what sleeps or waits.",
    ),
    "memory_mb": (
        "limit",
        "Your code needed more than {:g} MB of memory, or too many threads.",
        "Look for a list that grows without end, or an array far larger than the input.",
    ),
    "output_mb": (
        "limit",
        "Your code printed more than {:g} MB.",
        f"Take the print out of the loop. {ENDLESS}",
    ),
    "file_mb": ("limit", "Your code wrote more than {:g} MB to files.", "The exercise needs no file."),
    "source_mb": ("limit", "The file is larger than {:g} MB.", "Take pasted data or output out of it."),
    "answer_mb": (
        "limit",
        "Your answers come to more than {:g} MB.",
        "Check what the task asks you to return.",
    ),
}
# Code that passes only these answered every call in time, so it may well be right.
TOTAL_TIME_LIMITS = ("cpu_seconds", "wall_seconds")

# The first pattern that is found in "Kind: text" gives the advice.
ADVICE = {
    r"^EOFError": "input() has nobody to answer it here. The function gets all that it needs as arguments.",
    r"^SystemExit": "exit() ends the whole program. Take it out; a function finishes with `return`.",
    r"^NotImplementedError": "This line is left from the stub. Replace it with your code.",
    r"^(IndentationError|TabError)": "Indent every line of a block alike, with four spaces for each level.",
    r"^SyntaxError.*null bytes": "This is not a text file. Save your code as plain text, in UTF-8.",
    r"^SyntaxError": "Python cannot read this line. If it looks right, check the brackets on the line above.",
    r"^RecursionError": "The function keeps calling itself. Did you mean to call another one?",
    r"^PermissionError": "Graded code may write only to its working folder, and gets no network or processes.",
    r"^FileNotFoundError": f"The exercise needs no file. {DEMO}",
    r"^NameError: name 'np'": "Put `import numpy as np` at the top of the file.",
    r"for \^|bitwise_xor": "In Python a power is written `x ** 2`. The sign ^ means something else.",
    r"trapz": "np.trapz has been removed from NumPy. It is now called np.trapezoid.",
    r"truth value of an array": (
        "A whole array stands where one True or False is needed. Compare one element, as in `a[i] == 1`, "
        "or join arrays with & and | in place of `and` and `or`, with brackets round each comparison."
    ),
    r"'numpy.ndarray' object has no attribute '(count|index|append)'": (
        "The arguments are NumPy arrays, not lists. `list(a)` makes a list of one."
    ),
    r"'module' object is not callable": "That name is a file. Import the function in it: `from name import name`.",
}


def advice_for(raised: Raised) -> str:
    return next((advice for pattern, advice in ADVICE.items() if re.search(pattern, spell(raised))), "")


def place_of(frames: Sequence[Frame], program: Program) -> Place | None:
    """The innermost of the student's own lines."""
    if not frames:
        return None
    path, line, _ = frames[-1]
    return Place(path, line, program.line(path, line)[:LONGEST_CODE])


def explain_stop(stop: Stop, exercise: Exercise, program: Program, limits: Limits) -> tuple[Status, Problem]:
    raised = stop.raised
    place = place_of(raised.frames, program) or Place(program.entry)
    if stop.cause in LIMITS:
        status, message, advice = LIMITS[stop.cause]
        doubt: Doubt | None = "too-slow" if stop.cause in TOTAL_TIME_LIMITS else None
        return status, Problem(message.format(getattr(limits, stop.cause)), advice, place, doubt=doubt)
    match stop.cause:
        case "error":
            return "error", Problem(f"The file does not load: {spell(raised)}", advice_for(raised), place)
        case "package":
            advice = "Install it with pip, check its spelling, or do without it."
            message = f"Your code imports {raised.module}, which is not installed here."
            return "error", Problem(message, advice, place, package=raised.module)
        case "library":
            advice = "That is a fault of the installation, or a package that cannot run under the grader's guards."
            message = f"Your code imports {raised.module}, which does not load here: {spell(raised)}"
            return "error", Problem(
                message, f"{advice} Install it again, or do without it.", place, package=raised.module
            )
        case "abort":
            advice = (
                "The cause may lie in a library or in this machine, and not in your code. Show it to your instructor."
            )
            return "crashed", Problem("Python crashed while it ran your code.", advice, place, doubt="library-crash")
        case "missing":
            defined = raised.text.split()
            nearest = suggestion(exercise.name, defined).replace("Did you mean", "Did you rename it to")
            advice = f"{nearest} The grader looks for `def {exercise.signature}:`.".strip()
            return "missing", Problem(f"There is no function called {exercise.name} in this file.", advice, place)
        case "signature":
            message = f"Your function cannot be called as {exercise.signature}."
            return "error", Problem(message, "Give it back the parameters that the stub had.", place)
        case "forbidden":
            advice = "The exercise is to compute this yourself, so that is not allowed."
            return "forbidden", Problem(f"Your code gets its answer from {raised.module}.", advice, place)
        case "exit":
            advice = "Take os._exit out; a function finishes with `return`."
            return "crashed", Problem("Your code ended Python before it had answered.", advice, place)
    advice = "Take out whatever works on processes, descriptors or raw memory."
    return "crashed", Problem("Python crashed, or stopped answering, while it ran your code.", advice, place)


def timed_out_on(samples: int, problem: Problem, limits: Limits) -> Problem:
    """On a large input the code is more likely slow than endless, since it has answered the smaller ones."""
    seconds = allowance(limits.call_seconds, samples)
    if seconds == limits.call_seconds:
        return problem
    message = f"Your code is too slow: one call, on {samples:,} samples, ran for over {seconds:g} s and was stopped."
    return replace(
        problem, message=message, advice=f"The smaller inputs were answered in time. {REPEATED}", doubt="too-slow"
    )
