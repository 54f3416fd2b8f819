from dataclasses import replace

from grader.checks import Slip
from solutions.checks import _blind_spots as blind_spots
from solutions.checks import _inputs as inputs
from solutions.checks import _quantities as quantities
from solutions.checks import _rounding as rounding
from solutions.checks import _slips as slips
from solutions.specificity import specificity


def of_negatives(c: inputs.Counts) -> float:
    return c.tn / (c.tn + c.fp)


wrong_positive_class, first_label_positive = slips.positive_class_slips(of_negatives)

checks = replace(
    inputs.BINARY,
    quiz="rates",
    quantities=quantities.BINARY,
    idea="""
Recall asks how many of the ill a test finds. Specificity asks the same about the healthy: how many
of them does it leave in peace?

                     told healthy   told ill
    is healthy           [88]         [ 3]       88 / (88 + 3) = 0.97
    is ill                 5           47

The rest of that row, 1 - specificity, is the false positive rate. Recall and specificity each look
at one row only, so neither changes when the illness gets rarer. Precision does.
""",
    hints=[
        "Specificity concerns only some of the samples. Which ones?",
        "Count the samples that really are not 1, and among them those that are not predicted 1.",
        "Divide the second count by the first, unless the first is 0.",
    ],
    mistakes=[
        Slip(
            id="complement",
            title="This is the false positive rate",
            message="Your answers are the share of real negatives that are flagged. Specificity is the rest of them.",
            hint="The numerator counts the negatives that are predicted rightly: TN, not FP.",
            like=slips.of_counts(lambda c: 1 - of_negatives(c)),
        ),
        slips.swapped_fp_fn(
            of_negatives,
            "Your answers are the share of predicted negatives that are right. Specificity asks: of the real "
            "negatives, how many did you clear? Check which kind of error is in your denominator.",
        ),
        replace(
            wrong_positive_class,
            title="The positives are counted in place of the negatives",
            message="Your answers equal recall or precision, which are about the label 1. "
            "Specificity is about the other class.",
            hint="A true negative has neither y_true 1 nor y_pred 1. A flattened matrix reads TN, FP, FN, TP.",
        ),
        first_label_positive,
        slips.percentage(specificity),
        replace(
            slips.ACCURACY_INSTEAD,
            message="Your answers equal the share of all predictions that are right. That rewards true positives, "
            "which specificity leaves out altogether.",
            hint="Set the real positives aside before you count anything.",
        ),
        Slip(
            id="wrong-denominator",
            title="The wrong total is below the line",
            message="You count the true negatives rightly, but they should be divided by all the real negatives.",
            hint="The real negatives are those that were cleared and those that were flagged: TN + FP.",
            like=slips.of_counts(lambda c: c.tn / c.n, lambda c: c.tn / (c.tn + c.tp), lambda c: c.tn / c.fp),
        ),
        Slip(
            id="wrong-numerator",
            title="The wrong count is above the line",
            message="You rightly divide by all the real negatives, but what you divide is not the true negatives.",
            hint="The numerator counts the samples in which neither y_true nor y_pred is 1, and no others.",
            like=slips.of_counts(
                lambda c: (c.tn + c.fn) / (c.tn + c.fp),
                lambda c: (c.tn + c.tp) / (c.tn + c.fp),
                lambda c: c.tp / (c.tn + c.fp),
            ),
        ),
        slips.missing_brackets(lambda c: c.tn / c.tn + c.fp),
        *slips.short_loops(specificity),
        slips.whole_array(specificity),
        rounding.ROUNDED,
        blind_spots.zero_division(lambda c: c.tn + c.fp == 0, "When no sample is really negative, TN + FP is 0."),
        *blind_spots.BINARY_BLIND_SPOTS,
    ],
)
