"""Choosing one option, or all that apply."""

import re
from contextlib import suppress
from dataclasses import dataclass

from grader.common.text import clipped, counted, listed
from grader.quizzing.expressions import Scope
from grader.quizzing.kinds.formula import at, points_for
from grader.quizzing.kinds.part import Mark, Part, PartContext, Rejected
from grader.quizzing.parser import Lexicon, parse
from grader.quizzing.question import Question, shuffled
from grader.quizzing.schema import ChoiceSpec, OptionSpec
from grader.quizzing.values import Unreadable, tidied

TRUTHS = {"yes": True, "true": True, "no": False, "false": False}
SHORTEST_START = 3  # Letters that are enough to pick an option by how it starts.
UNSHUFFLED = 0  # The seed that keeps options in the order in which they were written.


@dataclass(frozen=True)
class Option:
    text: str
    is_right: bool
    misconception: str | None
    feedback: str  # For a learner who wrongly picks it or, if it is right, leaves it out.


@dataclass(frozen=True)
class ChoicePart(Part):
    options: tuple[Option, ...]  # In the order shown.
    takes_many: bool
    may_shuffle: bool
    question: Question

    @property
    def how(self) -> str:
        return "Type the numbers of all that apply." if self.takes_many else "Type the number of your choice."

    @property
    def solution(self) -> str:
        return self._written([option for option in self.options if option.is_right])

    def _written(self, options: list[Option]) -> str:
        if self.takes_many:
            return listed([str(self.options.index(option) + 1) for option in options])
        return f"{self.options.index(options[0]) + 1}) {options[0].text}"

    def mark(self, text: str) -> Mark:
        chosen = sorted(set(self.read(text)), key=self.options.index)
        if len(chosen) > 1 and not self.takes_many:
            raise Unreadable(f"It reads as {len(chosen)} options, and only one is right.")
        typed = "\n".join(sorted(option.text for option in chosen))
        extra = [option for option in chosen if not option.is_right]
        missing = [option for option in self.options if option.is_right and option not in chosen]
        feedback = self._itemised(extra, missing) if self.takes_many else [each.feedback for each in extra]
        misconceptions = tuple(dict.fromkeys(each.misconception for each in extra if each.misconception))
        if extra or missing:
            return Mark("wrong", typed, self._written(chosen), tuple(feedback), misconceptions)
        return Mark("correct", typed, self._written(chosen))

    def _itemised(self, extra: list[Option], missing: list[Option]) -> list[str]:
        return [
            f"Option {self.options.index(option) + 1} {fault}. {option.feedback}".strip()
            for options, fault in ((extra, "does not apply"), (missing, "is missing"))
            for option in options
        ]

    def read(self, text: str) -> list[Option]:
        """Options by their whole text, one a line, or else by their numbers or what they say."""
        by_text = {option.text: option for option in self.options}
        if all(line in by_text for line in text.split("\n")):
            return [by_text[line] for line in text.split("\n")]
        if whole := self._saying(text):
            return [whole]
        words = re.sub(r"(?i)\b(?:options?|and)\b", ",", tidied(text))
        is_numbers = re.fullmatch(r"[0-9\s,;()\[\]{}#&]*(?:\.[\s,]*)?", words)
        items = re.findall("[0-9]+", words) if is_numbers else re.findall(r"[^,;\s][^,;]*", words)
        if not items:
            raise Unreadable(f"There is no option in it. {self.how}")
        return [self._called(item.strip()) for item in items]

    def _called(self, item: str) -> Option:
        numbered = {str(number): option for number, option in enumerate(self.options, 1)}
        # The option's line may have been copied whole, number and all.
        number, _, rest = item.partition(") ")
        if number in numbered and (not rest or self._saying(rest) is numbered[number]):
            return numbered[number]
        if option := self._saying(item):
            return option
        among = counted(len(self.options), "option")
        raise Unreadable(f"{clipped(item, 40)} is none of the {among}. {self.how}")

    def _saying(self, text: str) -> Option | None:
        """The one option that has these words, or starts with them, or is the same formula."""
        words = _plainly(text)
        if not words or re.fullmatch(r"[0-9,;().]+", words):
            return None
        matches = (
            [option for option in self.options if _plainly(option.text) == words]
            or self._equal_to(text)
            or [option for option in self.options if _starts_with(option.text, text)]
        )
        return matches[0] if len(matches) == 1 else None

    def _equal_to(self, text: str) -> list[Option]:
        vocabulary = self.question.vocabulary
        lexicon = Lexicon(vocabulary.lexicon.allowed, vocabulary.aliases)
        equal = []
        with suppress(Unreadable):
            expression = parse(tidied(text), lexicon)
            points = points_for(lexicon.allowed, self.question, Scope())
            typed = at(points, expression)
            for option in self.options:
                with suppress(Unreadable):
                    if typed.is_same(at(points, parse(tidied(option.text), lexicon))):
                        equal.append(option)
        return equal


def _plainly(text: str) -> str:
    return "".join(text.casefold().split()).strip(".\"'")


def _starts_with(option: str, text: str) -> bool:
    """Only for words, since the start of a formula or a number is another formula or number."""
    start, whole = _plainly(text), _plainly(option)
    is_wordy = start.isalpha() and not re.search(r"^\w+ ?[-−+*×/]", option)
    return is_wordy and len(start) >= SHORTEST_START and whole.startswith(start)


def _option_of(spec: OptionSpec, index: int, context: PartContext) -> Option:
    place = context.place.at("options", index)
    is_right = TRUTHS.get(spec.right.lower())
    if spec.mistake is None and not is_right:
        raise place.fault("this option can be wrong, so it needs a `mistake`. If it is right, add `right: yes`.")
    if is_right is None:
        with context.needed("options", index, "right"):
            is_right = context.value(spec.right) != 0
    cause = context.feedback(spec.mistake, place.at("mistake")) if spec.mistake else ""
    feedback = f"{'' if is_right else cause} {context.text(spec.why, 'options', index, 'why')}"
    text = " ".join(context.text(spec.text, "options", index).split())
    return Option(text, is_right, None if is_right else spec.mistake, " ".join(feedback.split()))


def pose_choice(spec: ChoiceSpec, context: PartContext) -> ChoicePart:
    options = [_option_of(each, index, context) for index, each in enumerate(spec.options)]
    place, right = context.place.at("options"), sum(option.is_right for option in options)
    if right == 0 or (right > 1 and spec.kind == "choice"):
        raise Rejected(place, f"{right} options are right (`choice` takes one, and `choices` one or more)")
    if len({_plainly(option.text) for option in options}) < len(options):
        raise Rejected(place, "two options have the same text")
    if clash := {option.text for option in options} & {str(number + 1) for number in range(len(options))}:
        raise Rejected(place, f"the option {min(clash)} looks like an option's number (add a word or a unit)")
    if spec.shuffle and context.seed != UNSHUFFLED:
        options = shuffled(options, context.question.id, context.seed, "options", spec.ask)
    ask = context.text(spec.ask, "ask")
    return ChoicePart(ask, tuple(options), spec.kind == "choices", spec.shuffle, context.question)
