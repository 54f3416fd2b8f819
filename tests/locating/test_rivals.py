"""Where a change to an innocent line would pass too, the faulty one is named."""

import pytest

from tests.locating.support import diagnoses_of, exercise_of, lines_of, unmarked

pytestmark = pytest.mark.slow

# The code, and words that its diagnosis must have.
CASES = {
    "a value that is carried over, which sorting the loop would hide": (
        """
        def brier_score(y_true, y_prob):
            total = 0
            outcome = 0  # here
            for label, chance in zip(y_true, y_prob):
                if label == 1:
                    outcome = 1
                total += (chance - outcome) ** 2
            return total / len(y_true)
        """,
        "carries on from what the turn before left",
    ),
    "a guard that compares with NaN, and not the division above it": (
        """
        import numpy as np
        def recall(y_true, y_pred):
            share = np.sum((y_true == 1) & (y_pred == 1)) / np.sum(y_true == 1)
            if share == np.nan:  # here
                return 0.0
            return share
        """,
        "NaN is equal to nothing",
    ),
    "a misspelt total, and not its start": (
        """
        def accuracy(y_true, y_pred):
            matches = 0
            for t, p in zip(y_true, y_pred):
                if t == p:
                    matchs = matches + 1  # here
            return matches / len(y_true)
        """,
        "a new variable, `matchs`",
    ),
    "the test, and not the step under it": (
        """
        def f1(y_true, y_pred):
            tp = errors = 0
            for a, b in zip(y_true, y_pred):
                if a == b:  # here
                    tp = tp + 1
                elif a != b:
                    errors = errors + 1
            return 2 * tp / (2 * tp + errors) if tp else 0.0
        """,
        "the number of true positives",
    ),
    "a loop's names in the wrong order, and not their use": (
        """
        def recall(y_true, y_pred):
            tp = fn = 0
            for prediction, truth in zip(y_true, y_pred):  # here
                tp += truth == 1 and prediction == 1
                fn += truth == 1 and prediction != 1
            return tp / (tp + fn) if tp else 0.0
        """,
        "each in the other's place",
    ),
    "a variable that was made for one use, and not that use": (
        """
        import numpy as np
        def bootstrap_interval(metric, y_true, y_pred, resamples):
            everyone = np.arange(len(y_true))
            masks = [np.isin(everyone, row) for row in resamples]  # here
            values = [metric(y_true[mask], y_pred[mask]) for mask in masks]
            return tuple(np.quantile(values, [0.025, 0.975]))
        """,
        "only once",
    ),
    "a slice at -0, and not the size above it": (
        """
        import numpy as np
        def stratified_split(y, test_size, seed):
            rng, train, test = np.random.default_rng(seed), [], []
            for label in np.unique(y):
                members = list(rng.permutation(np.flatnonzero(y == label)))
                size = int(test_size * len(members))
                train, test = train + members[:-size], test + members[-size:]  # here
            return train, test
        """,
        "-0 is 0",
    ),
}


@pytest.mark.parametrize(("text", "words"), CASES.values(), ids=CASES)
def test_the_line_and_its_cause(graded, text, words):
    code, lines = unmarked(text)
    result = graded(exercise_of(code), code)
    assert (result.status, lines_of(result)) == ("failed", lines)
    assert words in " ".join(each.message for each in diagnoses_of(result))
