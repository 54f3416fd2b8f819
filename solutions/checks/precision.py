from dataclasses import replace

from solutions.checks import _blind_spots as blind_spots
from solutions.checks import _inputs as inputs
from solutions.checks import _quantities as quantities
from solutions.checks import _rounding as rounding
from solutions.checks import _slips as slips
from solutions.precision import precision

checks = replace(
    inputs.BINARY,
    quiz="precision-recall",
    quantities=quantities.BINARY,
    idea="""
When the model raises an alarm, can you believe it? Precision looks only at the samples that were
flagged, and asks what share of them were real.

                     told healthy   told ill
    is healthy            88         [ 3]
    is ill                 5         [47]        47 / (47 + 3) = 0.94

It is the metric to watch when a false alarm costs most, as when a spam filter hides a real letter.
It says nothing about what was missed: flag one sure case, and precision is perfect.
""",
    hints=[
        "Precision concerns only some of the samples. Which ones?",
        "Count the samples that are predicted 1, and among them those that really are 1.",
        "Divide the second count by the first, unless the first is 0.",
    ],
    mistakes=[
        slips.swapped_fp_fn(
            lambda c: c.p,
            "Your answers equal recall. Precision asks: of the samples that you flagged, how many were real? "
            "Check which kind of error is in your denominator.",
        ),
        slips.percentage(precision),
        slips.ACCURACY_INSTEAD,
        *slips.positive_class_slips(lambda c: c.p),
        *slips.ratio_slips(lambda c: c.tp + c.fp, "all the predicted positives, TP + FP"),
        *slips.short_loops(precision),
        slips.whole_array(precision),
        rounding.ROUNDED,
        blind_spots.zero_division(lambda c: c.tp + c.fp == 0, "When nothing is predicted positive, TP + FP is 0."),
        *blind_spots.BINARY_BLIND_SPOTS,
    ],
)
