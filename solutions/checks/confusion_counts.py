from dataclasses import replace

from grader.checks import Slip
from solutions.checks import _blind_spots as blind_spots
from solutions.checks import _inputs as inputs
from solutions.checks import _quantities as quantities
from solutions.checks import _slips as slips
from solutions.confusion_counts import confusion_counts

checks = replace(
    inputs.BINARY,
    bounds=None,
    quiz="confusion-matrix",
    quantities=quantities.BINARY,
    idea="""
Accuracy counts every error alike, but telling an ill patient to go home is not the same as calling
a healthy one back. With two classes there are four things that can happen to a sample:

                     told healthy       told ill
    is healthy       true negative      false positive
    is ill           false negative     true positive

Read each name from its end. The second word is what the model said, and the first is whether it was
right. A false negative is a "no" that was false: ill, but told healthy.

Nearly every metric that follows is a ratio of these four counts.
""",
    hints=[
        "Each sample answers two yes-or-no questions: is it really positive, and was it predicted positive?",
        "Start four counts at 0. In a loop over the samples, ask both questions, and add 1 to just one count.",
        "A false positive has `y_true[i] != 1 and y_pred[i] == 1`. Write the other three cases in the same way.",
    ],
    mistakes=[
        slips.swapped_fp_fn(
            inputs.Counts._asdict,
            "Your fp holds the false negatives and your fn the false positives. The second word is what was "
            "predicted: a false positive is healthy, but told ill.",
        ),
        *slips.positive_class_slips(inputs.Counts._asdict),
        Slip(
            id="swapped-tn-fn",
            title="True and false negatives are swapped",
            message="Your tn holds the false negatives and your fn the true negatives. "
            "The first word says whether the prediction was right, not what the true label is.",
            hint="A true negative is predicted negative, and rightly so: both of its labels are negative.",
            like=slips.of_counts(lambda c: c._replace(tn=c.fn, fn=c.tn)._asdict()),
        ),
        Slip(
            id="shares-not-counts",
            title="Shares in place of counts",
            message="Your four values are the right counts divided by the number of samples.",
            hint="Return each count as it is: do not divide it, and take no mean.",
            like=slips.of_counts(lambda c: {key: count / c.n for key, count in c._asdict().items()}),
        ),
        *slips.short_loops(confusion_counts),
        slips.whole_array(confusion_counts),
        *blind_spots.BINARY_BLIND_SPOTS,
    ],
)
