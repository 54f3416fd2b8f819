"""Grading one exercise by itself: ask the worker, mark the groups, and explain those that fail."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property, lru_cache
from pathlib import PurePosixPath
from typing import Any

from grader.common.errors import CourseError
from grader.common.python import imported_names
from grader.course.course import Course
from grader.course.deck import Deck, size_of
from grader.course.index import Group
from grader.judging.compare import matches
from grader.judging.definition import Definition, find_definition
from grader.judging.diagnose import diagnose
from grader.judging.observe import general_mistakes, observe
from grader.judging.problems import advice_for, explain_stop, place_of, timed_out_on
from grader.judging.result import Counterexample, ExerciseResult, GroupResult, Problem, Status
from grader.judging.sheet import Sheet
from grader.judging.shrink import Failure, is_worth_shrinking, shrink
from grader.judging.spell import for_json, spell, spell_call, tabulate
from grader.running.inputs import Batch, Inputs
from grader.running.program import Program, slice_path
from grader.running.run import Frame, Raised, Run
from grader.running.runner import Runner

STOPPED = ""  # In `traces`, the key for what ended the worker early.


@lru_cache(maxsize=64)
def inputs_of(deck: Deck) -> Inputs:
    return Inputs(deck.batches)


class Attempt:
    def __init__(self, course: Course, runner: Runner, name: str, program: Program, seed: int, shrinks: bool) -> None:
        self.course, self.runner, self.program, self.shrinks = course, runner, program, shrinks
        self.exercise = course.index.exercises[name]
        self.deck = course.deck(name, seed)
        self.run = self.ask(inputs_of(self.deck))
        self.sheet = Sheet(self.exercise, self.deck, [each for batch in self.run.answers for each in batch])
        self.traces: dict[str, Raised] = {}
        """For each failed group, the student's functions that its counterexample ran."""
        self.result = self.judge()
        if self.run.doubt and not self.result.passed:
            raise CourseError(self.run.doubt)

    def ask(self, batches: Sequence[Batch] | Inputs, *, trace: bool = False) -> Run:
        forbidden = self.course.index.forbidden
        return self.runner.run(self.program, self.exercise.name, batches, forbidden=forbidden, trace=trace)

    def judge(self) -> ExerciseResult:
        index, stop = self.course.index, self.run.stop
        if stop and stop.cause == "forbidden":
            self.sheet = Sheet(self.exercise, self.deck, [])
        groups: dict[str, GroupResult] = {}
        for group in index.groups:
            groups[group.name] = self.mark(group, groups.get(group.after or ""))
        status: Status = "passed" if all(each.status == "passed" for each in groups.values()) else "failed"
        problem = None
        unanswered = [each for each in groups.values() if each.name not in self.sheet.groups]
        # A stop in groups that could not have scored anyway would only hide what has to be mended first.
        if stop and not all(each.waits_for for each in unanswered):
            status, problem = self.explain_stop(unanswered[0].name)
            if (stop.case is not None or self.sheet.groups) and not (problem.doubt or unanswered[0].waits_for):
                groups[unanswered[0].name] = replace(unanswered[0], status="failed")
        explained = self.with_diagnoses(groups)
        return ExerciseResult(
            self.exercise.name,
            status,
            float(sum(each.points for each in explained if each.status == "passed")),
            index.max_score,
            groups=explained,
            file=self.program.entry,
            problem=problem,
            note=self.program.note or None,
        )

    def mark(self, group: Group, prerequisite: GroupResult | None) -> GroupResult:
        """No marks is the default: a group passes only with a right answer to every case that counts."""
        result = GroupResult(group.name, group.title, "skipped", len(self.deck.groups[group.name]), group.points)
        if prerequisite and prerequisite.status != "passed":
            return replace(result, waits_for=prerequisite.title)
        if group.name not in self.sheet.groups:
            return result
        return replace(result, status="failed" if self.sheet.failures(group.name) else "passed")

    def explain_stop(self, group: str) -> tuple[Status, Problem]:
        stop = self.run.stop
        assert stop
        self.traces[STOPPED] = stop.raised
        status, problem = explain_stop(stop, self.exercise, self.program, self.runner.limits)
        cases = self.deck.groups[group]
        if status != "forbidden" and stop.case is not None and 0 <= stop.case < len(cases):
            arguments = self.deck.inputs[cases[stop.case]]
            if stop.cause == "call_seconds":
                problem = timed_out_on(size_of(arguments), problem, self.runner.limits)
            problem = replace(problem, call=spell_call(self.exercise.name, arguments))
        return status, problem

    @cached_property
    def definition(self) -> Definition | None:
        return find_definition(self.program, self.exercise.name)

    def with_diagnoses(self, groups: dict[str, GroupResult]) -> tuple[GroupResult, ...]:
        failed = [name for name, each in groups.items() if each.status == "failed" and name in self.sheet.groups]
        if not failed:
            return tuple(groups.values())
        general = general_mistakes(self.sheet, failed[0], self.definition)
        found = {failed[0]: general} if general else diagnose(self.sheet, self.course.index.groups)
        told: set[str] = set()
        for name, group in groups.items():
            if group.status != "passed":
                # Nothing is said twice, unless a failed group would be left with no reason.
                diagnoses = tuple(each for each in found.get(name, ()) if each.id not in told)
                diagnoses = diagnoses or (found.get(name, ()) if name in failed else ())
                told |= {each.id for each in diagnoses}
                groups[name] = replace(group, diagnoses=diagnoses)
            if name in failed:
                groups[name] = self.with_counterexample(groups[name])
        return tuple(groups.values())

    def with_counterexample(self, group: GroupResult) -> GroupResult:
        failures = self.sheet.failures(group.name)
        case = failures[0]
        failure = Failure(self.deck.inputs[case], self.deck.expected[case], self.sheet.answers[case])
        observations = [] if group.diagnoses else list(observe(self.sheet, group.name, failures, self.definition))
        observations += self.reversed_parameters()
        alone = self.replay(failure, group)
        if alone.answers and repr(got := alone.answers[0][0]) != repr(failure.got):
            observations.append(
                f"Made by itself, this call gives {spell(got)}: your function's answer differs between calls. "
                "Look for a variable outside the function that it changes, or for randomness."
            )
        elif self.can_shrink(case):
            failure = shrink(failure, lambda inputs: self.first_failure(inputs, group.name, failure))
            alone = self.replay(failure, group)
        raised = failure.got if type(failure.got) is Raised else Raised()
        self.traces[group.name] = replace(raised, frames=(*alone.called, *raised.frames))
        counterexample = self.counterexample(failure, alone.printed)
        return replace(group, counterexample=counterexample, observations=tuple(observations))

    def replay(self, failure: Failure, group: GroupResult) -> Run:
        """Make the one call in a new worker, unless that could show nothing new."""
        if group.diagnoses and not self.run.printed and not self.may_use_other_exercises:
            return Run()
        return self.ask([[failure.arguments]], trace=True)

    @cached_property
    def may_use_other_exercises(self) -> bool:
        others = self.course.index.exercises.keys() - {self.exercise.name}
        modules = others | {"exercises", "importlib"}
        definition = re.compile(rf"\bdef\s+(?:{'|'.join(others)})\b")
        helpers = (path for path in self.program.sources if PurePosixPath(path).stem not in others)
        texts = (self.program.sources[path] for path in {self.program.entry, *helpers})
        return any(definition.search(text) or modules & imported_names(text) for text in texts)

    def reversed_parameters(self) -> list[str]:
        wanted = list(self.exercise.parameters)
        if self.definition and self.definition.parameters != wanted and set(self.definition.parameters) == set(wanted):
            return [f"Your parameters are in another order than the task's: it is {self.exercise.signature}."]
        return []

    def can_shrink(self, case: int) -> bool:
        """Only the reference knows the answer to a new input, and a rewritten case would lose its twin."""
        possible = self.shrinks and self.course.has_source and case not in self.deck.twins
        return possible and is_worth_shrinking(self.deck.inputs[case])

    def first_failure(self, inputs: list[list[Any]], group: str, original: Failure) -> Failure | None:
        solved = zip(inputs, self.course.solve(self.exercise.name, inputs), strict=True)
        cases = [(arguments, expected) for arguments, (belongs, expected) in solved if belongs == group]
        answers = next(iter(self.ask([[arguments for arguments, _ in cases]]).answers), [])
        for (arguments, expected), got in zip(cases, answers, strict=False):
            alike = (type(got) is Raised) == (type(original.got) is Raised)
            if alike and not matches(got, expected, self.exercise.tolerance):
                return Failure(arguments, expected, got)
        return None

    def counterexample(self, failure: Failure, printed: str) -> Counterexample:
        arguments, expected, got = failure
        named = dict(zip(self.exercise.parameters, arguments, strict=False))
        raised = type(got) is Raised
        return Counterexample(
            named,
            expected,
            for_json(got),
            spell_call(self.exercise.name, arguments),
            f"{'raised' if raised else 'returned'} {spell(got)}; it should {'return' if raised else 'be'} "
            + spell(expected),
            place_of(got.frames, self.program) if raised else None,
            advice_for(got) if raised else "",
            printed,
            tabulate(self.exercise.crosstab, named) if self.exercise.crosstab else None,
        )

    def used(self, trace: str, name: str, entry: str | None) -> bool:
        """Whether another exercise, defined in the file `entry`, had a part in one of the `traces`."""
        raised = self.traces.get(trace, Raised())

        def is_its(frame: Frame) -> bool:
            loading = frame.function == "<module>" and entry != self.program.entry
            return frame.path in (entry, slice_path(entry or "", name)) and (frame.function == name or loading)

        return any(map(is_its, raised.frames)) or raised.module.rpartition(".")[2] == name
