from dataclasses import replace

from solutions.checks import _blind_spots as blind_spots
from solutions.checks import _inputs as inputs
from solutions.checks import _quantities as quantities
from solutions.checks import _rounding as rounding
from solutions.checks import _slips as slips
from solutions.recall import recall

checks = replace(
    inputs.BINARY,
    quiz="precision-recall",
    quantities=quantities.BINARY,
    idea="""
Of all the cases that were there to be found, how many did the model find? Recall looks only at the
samples that really are positive. Doctors call it sensitivity.

                     told healthy   told ill
    is healthy            88            3
    is ill               [ 5]         [47]       47 / (47 + 5) = 0.90

It is the metric to watch when a miss costs most, as with a dangerous illness. It says nothing about
false alarms: flag everyone, and recall is perfect.
""",
    hints=[
        "Recall concerns only some of the samples. Which ones?",
        "Count the samples that really are 1, and among them those that are predicted 1.",
        "Divide the second count by the first, unless the first is 0.",
    ],
    mistakes=[
        slips.swapped_fp_fn(
            lambda c: c.r,
            "Your answers equal precision. Recall asks: of the real positives, how many did you find? "
            "Check which kind of error is in your denominator.",
        ),
        slips.percentage(recall),
        slips.ACCURACY_INSTEAD,
        *slips.positive_class_slips(lambda c: c.r),
        *slips.ratio_slips(lambda c: c.tp + c.fn, "all the real positives, TP + FN"),
        *slips.short_loops(recall),
        slips.whole_array(recall),
        rounding.ROUNDED,
        blind_spots.zero_division(lambda c: c.tp + c.fn == 0, "When no sample is really positive, TP + FN is 0."),
        *blind_spots.BINARY_BLIND_SPOTS,
    ],
)
