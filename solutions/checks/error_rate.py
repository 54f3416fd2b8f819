import operator
from dataclasses import replace

from grader.checks import Slip
from solutions.checks import _blind_spots as blind_spots
from solutions.checks import _quantities as quantities
from solutions.checks import _rounding as rounding
from solutions.checks import _slips as slips
from solutions.checks.accuracy import checks as accuracy_checks
from solutions.error_rate import error_rate

checks = replace(
    accuracy_checks,
    quantities=[*quantities.ANY_LABELS, quantities.ACCURACY],
    idea="""
Every prediction is either right or wrong, so accuracy and the error rate add up to 1.

They say the same thing, but near the top the error rate says it more plainly:

    accuracy     0.98   0.99     "one point better"
    error rate   0.02   0.01     "half as many errors"
""",
    hints=[
        "How is the share of wrong predictions related to the share of right ones?",
        "Either count the samples whose labels differ, or use your own accuracy: `from accuracy import accuracy`.",
        "In a loop, add 1 to a count whenever y_true[i] != y_pred[i]. After the loop, divide it by len(y_true).",
    ],
    mistakes=[
        slips.percentage(error_rate),
        slips.count_not_share(error_rate),
        Slip(
            id="complement",
            title="This is accuracy",
            message="Your answers are the share of predictions that are right. The error rate is the rest.",
            hint="A prediction is wrong when it differs from the true label.",
            like=[lambda y_true, y_pred: 1 - error_rate(y_true, y_pred)],
        ),
        Slip(
            id="wrong-numerator",
            title="The wrong count is above the line",
            message="You rightly divide by all the samples, but you leave out one kind of error, or let the "
            "two kinds cancel. False positives and false negatives both count.",
            hint="Count every sample whose two labels differ, whichever way they differ.",
            like=slips.of_counts(
                lambda c: c.fp / c.n,
                lambda c: c.fn / c.n,
                lambda c: (c.fn - c.fp) / c.n,
                lambda c: (c.fp - c.fn) / c.n,
                lambda c: abs(c.fn - c.fp) / c.n,
            ),
        ),
        *slips.loop_slips(operator.ne),
        slips.whole_array(error_rate),
        slips.missing_brackets(lambda c: c.fp + c.fn / c.n, lambda c: c.fn + c.fp / c.n),
        rounding.ROUNDED,
        blind_spots.ABSENT_CLASS,
        *blind_spots.ANY_LABEL_BLIND_SPOTS,
    ],
)
