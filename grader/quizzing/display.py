"""Questions and marks as text for a terminal, and as JSON."""

import re
from collections.abc import Iterable, Mapping, Sequence

from click import style

from grader.common.console import aligned, as_typed, wrapped
from grader.common.text import counted, inert
from grader.quizzing.bank import Topic
from grader.quizzing.kinds.choice import ChoicePart
from grader.quizzing.kinds.matrix import MatrixPart
from grader.quizzing.kinds.part import Mark, Part
from grader.quizzing.marking import Marking, PosedQuestion
from grader.quizzing.prose import Block, Bullets, Code, ProseTable, blocks_of
from grader.quizzing.question import Question

MARGIN = 2
SIGNS = {
    "correct": style("✓", fg="green"),
    "wrong": style("✗", fg="red"),
    "partial": style("✗", fg="yellow"),
    "unreadable": style("?", fg="yellow"),
}
GLUE = "\ue000"  # Stands for a space at which a line must not break.


def hanging(lead: str, prose: str, indent: int = MARGIN) -> str:
    """A paragraph whose lines all start after the lead, and do not break inside a short formula."""
    glued = re.sub(r" ([+−×/]) ", rf"{GLUE}\1{GLUE}", inert(prose))
    body = wrapped(glued, indent + len(lead)).replace(GLUE, " ")
    return " " * indent + lead + body.lstrip()


def _render_block(block: Block) -> str:
    if isinstance(block, ProseTable):
        return aligned(block.rows, 2 * MARGIN)
    if isinstance(block, Code):
        return "\n".join(" " * 2 * MARGIN + line for line in block.lines)
    if isinstance(block, Bullets):
        return "\n".join(hanging("- ", item) for item in block.items)
    return hanging("", block.text)


def _render_prose(text: str) -> str:
    return "\n\n".join(_render_block(block) for block in blocks_of(inert(text)))


def _label(index: int, variant: PosedQuestion) -> str:
    return f"({index + 1} of {len(variant.parts)}) " if len(variant.parts) > 1 else ""


def render_question(variant: PosedQuestion, position: str = "") -> str:
    question = variant.question
    source = f"{question.id}, seed {variant.seed}" if _is_seeded(variant) else question.id
    heading = f"{position}{style(inert(question.title), bold=True)}  {style(f'({source})', dim=True)}"
    return f"{heading}\n\n{_render_prose(variant.text)}"


def _is_seeded(variant: PosedQuestion) -> bool:
    """Whether another seed could show it differently."""
    has_shuffle = any(isinstance(part, ChoicePart) and part.may_shuffle for part in variant.parts)
    return variant.question.has_variants or has_shuffle


def render_part(index: int, variant: PosedQuestion) -> str:
    """What a part asks, with its options or its empty table. It is empty if the question says it all."""
    part = variant.parts[index]
    pieces = [_render_prose(_label(index, variant) + part.ask)]
    if isinstance(part, ChoicePart):
        options = (hanging(f"{number}) ", each.text, 2 * MARGIN) for number, each in enumerate(part.options, 1))
        pieces.append("\n".join(options))
    if isinstance(part, MatrixPart):
        pieces.append(_render_block(ProseTable(part.table(list(part.letters)))))
    return "\n\n".join(filter(None, pieces))


def render_how(part: Part) -> str:
    return style(hanging("", part.how), dim=True)


def _signed(verdict: str, prose: str) -> str:
    return hanging("? ", prose).replace("?", SIGNS[verdict], 1)


def render_mark(mark: Mark, part: Part, lead: str = "") -> str:
    if mark.verdict == "unreadable":
        return _signed("unreadable", f"{lead}{' '.join(mark.feedback)}")
    lines = [_signed(mark.verdict, f"{lead}{mark.read_as}")]
    lines += [hanging("", remark, 2 * MARGIN) for remark in mark.feedback]
    if mark.verdict == "wrong" or mark.followed:
        opening = "From the question's own figures" if mark.followed else "Right answer"
        lines.append(hanging("", f"{opening}: {part.solution}", 2 * MARGIN))
    return "\n".join(lines)


def render_marking(marking: Marking) -> str:
    """Each part's mark and then, unless the attempt did not count, the worked explanation."""
    variant = marking.variant
    lines = "\n".join(
        render_mark(mark, part, _label(index, variant))
        for index, (mark, part) in enumerate(zip(marking.parts, variant.parts, strict=True))
        if mark.verdict != "unmarked"
    )
    if marking.verdict == "unreadable":
        return f"{lines}\n\n{hanging('', 'That could not be read, so it does not count as an attempt.')}"
    right = sum(mark.verdict == "correct" for mark in marking.parts)
    verdict = {
        "correct": style("Correct.", fg="green", bold=True),
        "partial": style(f"Partly right: {right} of {len(marking.parts)} parts.", fg="yellow", bold=True),
        "wrong": style("Wrong.", fg="red", bold=True),
    }[marking.verdict]
    return f"{lines}\n\n{' ' * MARGIN}{verdict}\n\n{_render_prose(variant.explanation)}"


def render_answered(marking: Marking) -> str:
    """The whole question and its marks, for an answer that was given without seeing it."""
    variant = marking.variant
    parts = (render_part(index, variant) for index in range(len(variant.parts)))
    return "\n\n".join(filter(None, [render_question(variant), *parts, render_marking(marking)]))


def marking_json(marking: Marking) -> dict[str, object]:
    variant, is_counted = marking.variant, marking.verdict != "unreadable"
    parts = [
        {
            "ask": part.ask,
            "options": [option.text for option in part.options] if isinstance(part, ChoicePart) else None,
            "verdict": mark.verdict,
            "read_as": mark.read_as or None,
            "followed": mark.followed,
            "misconceptions": mark.misconceptions,
            "feedback": " ".join(mark.feedback),
            "answer": part.solution if is_counted else None,
        }
        for part, mark in zip(variant.parts, marking.parts, strict=True)
    ]
    return {
        "id": variant.question.id,
        "seed": variant.seed,
        "verdict": marking.verdict,
        "text": variant.text,
        "parts": parts,
        "explanation": variant.explanation if is_counted else None,
    }


def by_topic(questions: Iterable[Question]) -> dict[str, list[Question]]:
    topics: dict[str, list[Question]] = {}
    for question in questions:
        topics.setdefault(question.topic, []).append(question)
    return topics


def render_listing(questions: Sequence[Question], topics: Mapping[str, Topic], verdicts: Mapping[str, str]) -> str:
    """Topics and their questions, each with the verdict on its latest attempt."""
    width = max(len(question.id) for question in questions)
    sections = []
    for topic, members in by_topic(questions).items():
        heading = f"{style(topic, bold=True)}: {inert(topics[topic].title)} ({counted(len(members), 'question')})"
        rows = (
            f"  {SIGNS.get(verdicts.get(each.id, ''), ' ')} {each.id:{width}}  {inert(each.title)}" for each in members
        )
        sections.append("\n".join([heading, *rows]))
    return "\n\n".join([*sections, as_typed("Ask some with: grade quiz ID-OR-TOPIC")])


def listing_json(questions: Sequence[Question], verdicts: Mapping[str, str]) -> dict[str, object]:
    entries = [
        {
            "id": question.id,
            "topic": question.topic,
            "title": question.title,
            "kinds": [part.kind for part in question.spec.parts],
            "variants": question.has_variants,
            "exercise": question.exercise,
            "verdict": verdicts.get(question.id),
        }
        for question in questions
    ]
    return {"questions": entries}
