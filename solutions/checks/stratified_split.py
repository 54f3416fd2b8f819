"""No one split is the right one, so a split is judged by its properties. Students can read those, and `calls`."""

from collections import Counter
from dataclasses import replace
from typing import Any

import numpy as np
from hypothesis import strategies as st

from grader.checks import BlindSpot, Breach, Case, Checks
from solutions.checks import _blind_spots as blind_spots
from solutions.checks import _inputs as inputs
from solutions.stratified_split import stratified_split

Split = list[list[int]]

# Two classes of this size can be halved in over 40,000 ways, so that six seeds never agree by chance.
FEWEST_FOR_CHANCE = 10


def is_two_lists(split: Any, y: np.ndarray, test_size: float, seed: int) -> bool:
    """Return (train, test): two flat arrays or lists of positions."""
    is_pair = type(split) is list and len(split) == 2 and all(type(part) is list for part in split)
    return is_pair and not any(type(each) is list for part in split for each in part)


def is_not_the_labels(split: Split, y: np.ndarray, test_size: float, seed: int) -> bool:
    """Those are the labels in y, and not their positions."""
    labels = y.tolist()
    return set(labels) == set(range(len(labels))) or sorted(map(str, split[0] + split[1])) != sorted(map(str, labels))


def holds_positions(split: Split, y: np.ndarray, test_size: float, seed: int) -> None:
    for each in split[0] + split[1]:
        assert type(each) in (int, float) and each in range(len(y)), f"{each!r} is no position in y."


def has_no_repeats(split: Split, y: np.ndarray, test_size: float, seed: int) -> None:
    for position, times in Counter(split[0] + split[1]).items():
        where = "in both train and test" if position in split[0] and position in split[1] else f"listed {times} times"
        assert times == 1, f"Position {position} is {where}."


def has_every_sample(split: Split, y: np.ndarray, test_size: float, seed: int) -> None:
    lost = set(range(len(y))).difference(*split)
    assert not lost, f"Position {min(lost)} is in neither train nor test."


def keeps_the_shares(split: Split, y: np.ndarray, test_size: float, seed: int) -> None:
    labels = y.tolist()
    in_test = Counter(labels[int(position)] for position in split[1])
    for label, size in Counter(labels).items():
        assert abs(in_test[label] - test_size * size) <= 1 + 1e-9, (
            f"Test has {in_test[label]} of the {size} samples of class {label!r}, "
            f"and should have {test_size * size:g}, give or take 1."
        )


def is_repeatable(splits: list[Split], y: np.ndarray, seed: int) -> bool:
    """The same seed should give the same two sets."""
    return len({frozenset(test) for train, test in splits}) == 1


def depends_on_the_seed(splits: list[Split], y: np.ndarray) -> bool:
    """Every seed gives the same test set, so the samples are not picked by chance."""
    return len({frozenset(test) for train, test in splits}) > 1


def sizes_of(y: np.ndarray) -> list[int]:
    return list(Counter(y.tolist()).values())


def has_tiny_share(y: np.ndarray, *rest: Any) -> bool:
    """Whether a class may rightly be missing from one of the sets."""
    return len(rest) == 2 and min(rest[0], 1 - rest[0]) * min(sizes_of(y)) < 1


def has_seed_zero(y: np.ndarray, *rest: Any) -> bool:
    return bool(rest) and rest[-1] == 0


def group(y: np.ndarray, *rest: Any) -> str | None:
    labels = inputs.classes(y)
    if not labels or not inputs.is_numbered(labels):
        return None
    if len(rest) < 2 and (len(labels) < 2 or min(sizes_of(y)) < FEWEST_FOR_CHANCE):
        return None
    is_edge = len(labels) == 1 or has_tiny_share(y, *rest) or has_seed_zero(y, *rest) or len(y) >= inputs.OVERFLOW
    if len(labels) > 2:
        return None if is_edge else "labels"
    return "edges" if is_edge else "ordinary"


def case(sizes: list[int], shuffle: int | None, *rest: float) -> Case:
    return *inputs.with_sizes(sizes, shuffle), *rest


shuffles, seeds = st.integers(0, 2**32), st.integers(1, 999)
test_sizes = st.sampled_from([0.25, 0.5, 0.1, 0.2, 0.3, 0.4, 0.75, 0.9])
two_classes = st.lists(st.integers(1, 16), min_size=2, max_size=2)
more_classes = st.lists(st.integers(4, 9), min_size=3, max_size=4)
large_classes = st.lists(st.integers(FEWEST_FOR_CHANCE, 14), min_size=2, max_size=2)

checks = Checks(
    inputs=st.builds(case, two_classes | two_classes | more_classes, shuffles, test_sizes, seeds)
    | st.builds(
        lambda sizes, shuffle, seed: case(sizes, shuffle, *seed), large_classes, shuffles, st.lists(seeds, max_size=1)
    ),
    small=[
        case(sizes, None, test_size, 1)
        for sizes in ([1], [2], [4], [1, 1], [4, 1], [2, 2], [4, 2], [4, 4], [8, 4], [4, 4, 4])
        for test_size in (0.5, 0.25)
    ],
    pinned=[
        case([10, 10], None),
        case([10, 10], None, 1),
        case([10, 10], None, 0),  # `if seed:` passes over 0.
        case([10, 10], 1, 0.3, 0),
        case([90, 10], None, 0.2, 1),  # All that matters comes last.
        *(case([60, 60], seed, 0.5, seed) for seed in range(1, 9)),  # Chance alone seldom keeps these shares.
        case([100, 20], 2, 0.1, 2),
        case([20, 100], 3, 0.9, 3),
        case([99, 1], None, 0.25, 4),
        case([357, 212], 4, 0.25, 5),  # The chapter's breast cancer data.
        case([5] * 12, 5, 0.4, 6),
    ],
    group=group,
    calls=[
        lambda y, seed: [stratified_split(y, 0.5, seed), stratified_split(y, 0.5, seed)],
        lambda y: [stratified_split(y, 0.5, seed) for seed in (1, 2, 3, 10, 42, 1234)],
    ],
    properties=[
        is_two_lists,
        is_not_the_labels,
        holds_positions,
        has_no_repeats,
        has_every_sample,
        keeps_the_shares,
        is_repeatable,
        depends_on_the_seed,
    ],
    rewrites={"labels": [inputs.signed, inputs.gapped, inputs.spaced, inputs.worded]},
    forbidden=["sklearn.model_selection"],
    quiz="stratified-counts",
    idea="""
A model is judged on samples that it has not seen, so some are held out as a test set. If chance alone
picks them, a rare class can come off badly. With 8 ill people in 100 and a quarter held out:

    ill people in the test set     0      1      2      3     4 or more
    by chance alone                9%    27%    32%    21%    10%
    stratified                     -      -     all     -      -

Recall cannot even be measured in the first column. A stratified split draws from each class by
itself, so each class has about the same share of both sets. The seed makes the draw repeatable,
so that two models can be compared on the same split.
""",
    hints=[
        "Begin with one class. Where in y are its samples, and how many of them belong in the test set?",
        "np.flatnonzero(y == label) gives their positions. Make np.random.default_rng(seed) once, and let it shuffle.",
        "Cut each class's shuffled positions at round(test_size * their number). Join the heads, and join the tails.",
    ],
    mistakes=[
        Breach(
            id="labels-not-positions",
            title="Labels in place of positions",
            message="You return the samples' labels. Positions are wanted, so that they can pick the rows of X too.",
            hint="Split np.flatnonzero(y == label), and not y[y == label].",
            of=is_not_the_labels,
        ),
        Breach(
            id="sample-repeated",
            title="A position is used more than once",
            message="Each sample belongs in one set, once. A model that is tested on what it was trained on "
            "looks better than it is.",
            hint="Return positions in y as a whole, and not places within a class. Draw without replacement.",
            of=has_no_repeats,
        ),
        Breach(
            id="sample-lost",
            title="A sample is in neither set",
            message="Whatever does not go into the test set belongs in the training set.",
            hint="Cut each class at one place, as [:n] and [n:], and keep the pieces of every class.",
            of=has_every_sample,
        ),
        Breach(
            id="wrong-share",
            title="A class does not have its share of the test set",
            message="Each class by itself must give test_size of its samples to the second of the two sets.",
            hint="Work out the number to hold out from each class's own size. Return train first, and test second.",
            of=keeps_the_shares,
        ),
        Breach(
            id="not-repeatable",
            title="One seed gives different splits",
            message="Two calls with the same seed pick different samples, so nobody could repeat your experiment.",
            hint="Make a generator from `seed` inside the function, and draw from that one only. "
            "random.seed does not seed NumPy, nor the other way round.",
            of=is_repeatable,
        ),
        Breach(
            id="seed-ignored",
            title="Every seed gives the same split",
            message="The seed does not decide which samples are held out. Data often comes sorted, "
            "and its first rows are then no fair sample.",
            hint="Shuffle each class with a generator made from `seed`, and do so before you cut it.",
            of=depends_on_the_seed,
        ),
        BlindSpot(
            id="seed-zero",
            title="The seed 0 is not allowed for",
            message="Your answers go wrong only where the seed is 0. It is a seed like any other.",
            hint="Python takes 0 as false, so `if seed:` and `seed or …` pass over it.",
            where=has_seed_zero,
        ),
        BlindSpot(
            id="one-class",
            title="A single class is not allowed for",
            message="Your answers go wrong only where all the samples have one label. They are split like any class.",
            hint="Loop over the labels that occur, however few.",
            where=lambda y, *rest: len(sizes_of(y)) == 1,
        ),
        BlindSpot(
            id="tiny-class",
            title="A very small class is not allowed for",
            message="Your answers go wrong only where a class is too small to have a whole sample in both sets.",
            hint="One piece of such a class may be empty. Mind that [-0:] is the whole list, and [:-0] none of it.",
            where=has_tiny_share,
        ),
        replace(blind_spots.OVERFLOWS, where=lambda y, *rest: len(y) >= inputs.OVERFLOW),
        blind_spots.STRING_LABELS,
        blind_spots.NOT_NUMBERED,
        blind_spots.TWO_CLASSES_ONLY,
    ],
)
