"""The values that students work out on the way to an answer, and what they call them."""

from collections.abc import Callable
from typing import Any

import numpy as np

from grader.checks import Quantity
from solutions.checks._classes import Tally, ratios, tally
from solutions.checks._inputs import Counts, counts
from solutions.checks._scores import flagged_counts


def of_counts(about: str, formula: Callable[[Counts], float], *names: str) -> Quantity:
    return Quantity(about=about, of=lambda y_true, y_pred, *rest: formula(counts(y_true, y_pred)), names=names)


def of_labels(about: str, formula: Callable[[np.ndarray], Any], *names: str) -> Quantity:
    """For what depends on y_true alone."""
    return Quantity(about=about, of=lambda y_true, *rest: formula(y_true), names=names)


def of_both(about: str, formula: Callable[[np.ndarray, np.ndarray], Any], *names: str) -> Quantity:
    return Quantity(about=about, of=lambda y_true, second, *rest: formula(y_true, second), names=names)


def of_tally(about: str, formula: Callable[[Tally], Any], *names: str) -> Quantity:
    return of_both(about, lambda y_true, y_pred: formula(tally(y_true, y_pred)), *names)


def of_flagged(about: str, formula: Callable[[np.ndarray, np.ndarray], np.ndarray], *names: str) -> Quantity:
    """From FP and TP at each distinct score, from the highest down."""
    return of_both(about, lambda y_true, y_score: formula(*flagged_counts(y_true, y_score)), *names)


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

RIGHT = of_both(
    "the number of right predictions", lambda t, p: np.count_nonzero(t == p), "correct", "right", "matches", "success"
)
WRONG = of_both(
    "the number of wrong predictions", lambda t, p: np.count_nonzero(t != p), "wrong", "error", "incorrect", "mistake"
)
ACCURACY = of_both(
    "the share of right predictions", lambda t, p: np.mean(t == p), "acc", "accuracy", "po", "p0", "observed"
)
CLASSES = of_both("the sorted list of the labels in either array", np.union1d, "labels", "classes")
CLASS_COUNT = of_both("the number of labels in either array", lambda t, p: len(np.union1d(t, p)), "k")

IS_POSITIVE = of_labels("the mask of the actual positives", lambda y: y == 1)
IS_NEGATIVE = of_labels("the mask of the actual negatives", lambda y: y != 1)
CLASS_SIZES = of_labels("the size of each class in y_true", lambda y: np.unique(y, return_counts=True)[1])

ANY_LABELS = [
    SAMPLES,
    RIGHT,
    WRONG,
    of_both("the mask of the right predictions", lambda t, p: t == p),
    of_both("the mask of the wrong predictions", lambda t, p: t != p),
]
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
    IS_POSITIVE,
    IS_NEGATIVE,
    of_both("the mask of the predicted positives", lambda t, p: p == 1),
    of_both("the mask of the predicted negatives", lambda t, p: p != 1),
    of_labels("the list of the actual positives' positions", lambda y: np.flatnonzero(y == 1)),
    of_both("the list of the predicted positives' positions", lambda t, p: np.flatnonzero(p == 1)),
]
F_SCORE = [
    *BINARY,
    of_counts("the precision", lambda c: c.p, "p", "prec", "precision"),
    of_counts("the recall", lambda c: c.r, "r", "rec", "recall"),
    of_counts("2 TP + FP + FN", lambda c: 2 * c.tp + c.fp + c.fn),
]

PER_CLASS = [
    SAMPLES,
    RIGHT,
    CLASSES,
    CLASS_COUNT,
    CLASS_SIZES,
    of_tally("the number of true positives of each class", lambda t: t.hits, "tp", "true_pos", "true_positive"),
    of_tally("the number of false positives of each class", lambda t: t.flagged - t.hits, "fp", "false_positive"),
    of_tally("the number of false negatives of each class", lambda t: t.actual - t.hits, "fn", "false_negative"),
    of_tally("the count of each label in y_true", lambda t: t.actual, "support"),
    of_tally("the count of each label in y_pred", lambda t: t.flagged),
    of_tally("the precision of each class", lambda t: ratios(t.hits, t.flagged), "prec", "precision"),
    of_tally("the recall of each class", lambda t: ratios(t.hits, t.actual), "rec", "recall"),
]

THRESHOLDS = [
    SAMPLES,
    POSITIVES,
    NEGATIVES,
    IS_POSITIVE,
    IS_NEGATIVE,
    of_both("the list of the distinct scores, from the highest down,", lambda t, s: np.unique(s)[::-1], "threshold"),
    of_both("the list of the distinct scores", lambda t, s: np.unique(s)),
    of_both("the list of the positives' scores", lambda t, s: s[t == 1]),
    of_both("the list of the negatives' scores", lambda t, s: s[t != 1]),
    of_flagged("the number of true positives at each threshold", lambda fp, tp: tp, "tp", "true_positive"),
    of_flagged("the number of false positives at each threshold", lambda fp, tp: fp, "fp", "false_positive"),
    of_flagged("the number of false negatives at each threshold", lambda fp, tp: tp[-1] - tp, "fn", "false_negative"),
    of_flagged("the number of samples flagged at each threshold", lambda fp, tp: fp + tp),
]
RANKING = [
    *THRESHOLDS,
    of_both("the list of all scores, from the highest down,", lambda t, s: np.sort(s)[::-1]),
    of_flagged("the last position of each distinct score, once sorted,", lambda fp, tp: fp + tp - 1),
    of_flagged("the true positive rate at each threshold", lambda fp, tp: tp / tp[-1], "tpr", "recall"),
    of_flagged("the false positive rate at each threshold", lambda fp, tp: fp / fp[-1], "fpr"),
    of_flagged("the true positive rates, from 0 on,", lambda fp, tp: np.append(0, tp / tp[-1]), "tpr", "recall"),
    of_flagged("the false positive rates, from 0 on,", lambda fp, tp: np.append(0, fp / fp[-1]), "fpr"),
]
