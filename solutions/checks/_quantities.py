"""The values that students work out on the way to an answer, and what they call them."""

from collections.abc import Callable
from typing import Any

import numpy as np

from grader.checks import Quantity
from solutions.checks._inputs import Counts, counts


def of_counts(about: str, formula: Callable[[Counts], float], *names: str) -> Quantity:
    return Quantity(about=about, of=lambda y_true, y_pred, *rest: formula(counts(y_true, y_pred)), names=names)


def of_labels(about: str, formula: Callable[[np.ndarray], Any], *names: str) -> Quantity:
    """For what depends on y_true alone."""
    return Quantity(about=about, of=lambda y_true, *rest: formula(y_true), names=names)


def of_both(about: str, formula: Callable[[np.ndarray, np.ndarray], Any], *names: str) -> Quantity:
    return Quantity(about=about, of=lambda y_true, second, *rest: formula(y_true, second), names=names)


SAMPLES = of_labels("the number of samples", len, "n", "total", "samples", "size", "length")
POSITIVES = of_labels(
    "the number of actual positives",
    lambda y: np.count_nonzero(y == 1),
    "pos",
    "positive",
    "actual_positive",
    "actual_pos",
)
NEGATIVES = of_labels(
    "the number of actual negatives",
    lambda y: np.count_nonzero(y != 1),
    "neg",
    "negative",
    "actual_negative",
    "actual_neg",
)
TRUE_CLASSES = of_labels("the sorted list of the classes in y_true", np.unique, "labels", "classes")

RIGHT = of_both("the number of right predictions", lambda t, p: np.count_nonzero(t == p), "correct", "right", "matches")
WRONG = of_both(
    "the number of wrong predictions", lambda t, p: np.count_nonzero(t != p), "wrong", "error", "incorrect", "mistake"
)
ACCURACY = of_both(
    "the share of right predictions", lambda t, p: np.mean(t == p), "acc", "accuracy", "po", "p0", "observed"
)
CLASSES = of_both("the sorted list of the labels in either array", np.union1d, "labels", "classes")
CLASS_COUNT = of_both("the number of labels in either array", lambda t, p: len(np.union1d(t, p)), "k")

ANY_LABELS = [SAMPLES, RIGHT, WRONG]
BINARY = [
    of_counts("the number of true positives", lambda c: c.tp, "tp", "true_pos", "true_positive"),
    of_counts("the number of false positives", lambda c: c.fp, "fp", "false_pos", "false_positive"),
    of_counts("the number of false negatives", lambda c: c.fn, "fn", "false_neg", "false_negative"),
    of_counts("the number of true negatives", lambda c: c.tn, "tn", "true_neg", "true_negative"),
    of_counts(
        "the number of predicted positives", lambda c: c.tp + c.fp, "predicted_positive", "pred_pos", "predicted_pos"
    ),
    POSITIVES,
    NEGATIVES,
]
F_SCORE = [
    *BINARY,
    of_counts("the precision", lambda c: c.p, "p", "prec", "precision"),
    of_counts("the recall", lambda c: c.r, "r", "rec", "recall"),
]
RANKING = [
    SAMPLES,
    POSITIVES,
    NEGATIVES,
    of_both("the list of the distinct scores, from the highest down,", lambda t, s: np.unique(s)[::-1], "thresholds"),
]
