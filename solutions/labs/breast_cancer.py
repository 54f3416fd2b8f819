"""Diagnose real tumours, and see what a threshold trades."""

import numpy as np
from sklearn.datasets import load_breast_cancer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split

from grader.common.text import counted
from grader.labs.api import Call, Comparison, Lab, Report, Row, Section, Setup

from ._binary import fbeta_section, meanings, threshold_section
from ._oracle import ORACLE, Predictions, ask, compare
from ._sweep import Sweep, Words

WORDS = Words("tumours", negative="benign", positive="malignant")
MISS_COST = 10
PROBABILITIES = (0.001, 0.999)  # The range that the exercise log_loss promises.


def run(setup: Setup) -> Report:
    setup.progress("Training the model")
    features, target = load_breast_cancer(return_X_y=True)
    # The data call benign 1. The positive class should be the one that we are looking for.
    x_train, x_test, y_train, y_test = train_test_split(features, 1 - target, random_state=setup.seed)
    model = LogisticRegression(max_iter=3000).fit(x_train, y_train)
    train = Predictions("training set", y_train, model.predict(x_train))
    test = Predictions("test set", y_test, model.predict(x_test))
    sweep = Sweep(y_test, model.predict_proba(x_test)[:, 1])
    curve = ask("roc_curve", test.name, y_test, sweep.y_score)
    return Report(
        source=f"Real data: {len(target)} breast tumours with {features.shape[1]} measurements each, from the "
        "Wisconsin diagnostic set that comes with scikit-learn. Malignant is the positive class, 1.",
        sections=[
            errors_section(train, test),
            metrics_section(train, test),
            threshold_section(sweep, WORDS, curve, MISS_COST),
            fbeta_section(test),
            ranking_section(sweep, curve),
        ],
    )


def errors_section(train: Predictions, test: Predictions) -> Section:
    matrices = [each.matrix([WORDS.negative, WORDS.positive]) for each in (train, test)]
    (_, false_alarms), (missed, _) = matrices[1].counts
    return Section(
        "Two kinds of error",
        [
            f"A logistic regression learned from {len(train.y_true)} tumours, and was tested on "
            f"{len(test.y_true)} that it had never seen.",
            *matrices,
            f"In the test it missed {counted(missed, 'cancer')} (FN) and raised {counted(false_alarms, 'false alarm')} "
            "(FP). A false alarm means a fright and another test. A miss sends someone home with cancer. "
            "Accuracy counts the two alike.",
        ],
    )


def metrics_section(train: Predictions, test: Predictions) -> Section:
    return Section(
        "The same counts as metrics",
        [
            compare(
                [train, test],
                baseline_accuracy="what always naming the commoner class would score",
                error_rate="of all the tumours, the share judged wrongly",
                **meanings(WORDS),
            ),
            "Judge a model by the test set, since it has already seen the answers to the training set. A test this "
            "small is noisy, though: run the lab with another seed, and see how far its numbers move.",
        ],
    )


def ranking_section(sweep: Sweep, curve: Call) -> Section:
    scored = (curve.about, sweep.y_true, sweep.y_score)
    loss = ask("log_loss", curve.about, sweep.y_true, np.clip(sweep.y_score, *PROBABILITIES))
    rows = [
        Row("roc_curve", [curve], "the origin, and a point for each distinct score"),
        Row("roc_auc", [ask("roc_auc", *scored)], "how often a malignant tumour outscores a benign one"),
        Row("average_precision", [ask("average_precision", *scored)], "the area under the precision-recall curve"),
        Row("log_loss", [loss], "lower is better; scores are kept within {} and {}".format(*PROBABILITIES)),
    ]
    return Section(
        "Every threshold at once",
        [
            "These judge the scores themselves, so they compare models before any threshold is chosen.",
            Comparison([curve.about], rows),
        ],
    )


lab = Lab(title="Breast cancer: which error matters?", run=run, oracle=ORACLE)
