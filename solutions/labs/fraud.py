"""See a model that does nothing reach 99.8% accuracy."""

import math

import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from grader.common.text import counted
from grader.labs.api import Call, Comparison, Lab, Report, Row, Section, Setup

from ._binary import fbeta_section, meanings, threshold_section
from ._oracle import ORACLE, Predictions, ask, compare, dummy_for
from ._payments import generate_payments, read_payments
from ._sweep import Sweep, Words

WORDS = Words("payments", negative="honest", positive="fraudulent")
MISS_COST = 20
TEST_SHARE = 0.25
LOG_ODDS_STEP = 0.01
WIDEST_LOG_ODDS = 30  # Beyond this a score is 0 or 1 to thirteen places.


def run(setup: Setup) -> Report:
    payments = read_payments(setup.data, setup.progress) if setup.data else generate_payments(setup.seed)
    setup.progress("Training the model")
    tested = choose_test_set(payments.is_fraud, setup.seed)
    y_train, y_test = payments.is_fraud[~tested], payments.is_fraud[tested]
    pipeline = make_pipeline(StandardScaler(), LogisticRegression(max_iter=1000))
    pipeline.fit(payments.features[~tested], y_train)
    sweep = Sweep(y_test, coarse_scores(pipeline.decision_function(payments.features[tested])))

    setup.progress("Measuring it")
    dummy = Predictions("dummy", y_test, dummy_for(y_train).predict(y_test))
    model = Predictions("model", y_test, pipeline.predict(payments.features[tested]))
    curve = ask("roc_curve", model.name, y_test, sweep.y_score)
    return Report(
        source=payments.source,
        sections=[
            rivals_section(dummy, model),
            metrics_section(dummy, model),
            threshold_section(sweep, WORDS, curve, MISS_COST),
            fbeta_section(model),
            ranking_section(sweep, curve),
        ],
    )


def choose_test_set(labels: np.ndarray, seed: int) -> np.ndarray:
    """A quarter of each class, rounded up, so that however rare frauds are, some are tested and some trained on."""
    random = np.random.RandomState(seed)
    tested = np.zeros(len(labels), dtype=bool)
    for label in (0, 1):
        members = random.permutation(np.flatnonzero(labels == label))
        tested[members[: math.ceil(TEST_SHARE * len(members))]] = True
    return tested


def coarse_scores(log_odds: np.ndarray) -> np.ndarray:
    """Probabilities with a few thousand distinct values at most, so that code which tries each can finish.

    Rounding down keeps every payment on its side of 0.5.
    """
    steps = np.floor(np.clip(log_odds, -WIDEST_LOG_ODDS, WIDEST_LOG_ODDS) / LOG_ODDS_STEP)
    return np.asarray(1 / (1 + np.exp(-steps * LOG_ODDS_STEP)))


def rivals_section(dummy: Predictions, model: Predictions) -> Section:
    answer = WORDS.positive if dummy.y_pred[0] else WORDS.negative
    return Section(
        "A dummy against a model",
        [
            f'The dummy never looks at a payment: it always answers "{answer}", the commoner class. The model is a '
            f"logistic regression. Both face the same test set of {len(model.y_true):,} payments, "
            f"with {counted(model.y_true.sum(), 'fraud')} among them.",
            *(each.matrix([WORDS.negative, WORDS.positive]) for each in (dummy, model)),
        ],
    )


def metrics_section(dummy: Predictions, model: Predictions) -> Section:
    accuracy = [each.ask("accuracy").expected for each in (dummy, model)]
    recall = [each.ask("recall").expected for each in (dummy, model)]
    return Section(
        "Why accuracy misleads",
        [
            f"The dummy's accuracy is {accuracy[0]:.2%}, and the model's {accuracy[1]:.2%}. Yet the dummy catches "
            f"{recall[0]:.0%} of the frauds, and the model {recall[1]:.0%}. Accuracy gives every payment one vote, "
            "so the rarer frauds are, the less it notices them. Always read it beside the baseline.",
            compare(
                [dummy, model],
                baseline_accuracy="what always naming the commoner class would score",
                **meanings(WORDS),
                balanced_accuracy="the mean of recall and specificity: a vote for each class",
                mcc="the correlation of answer and truth: 0 for any guessing",
            ),
        ],
    )


def ranking_section(sweep: Sweep, curve: Call) -> Section:
    scored = (curve.about, sweep.y_true, sweep.y_score)
    honest, frauds = sweep.histogram.sum(axis=1)
    rows = [
        Row("roc_curve", [curve], "the origin, and a point for each distinct score"),
        Row("roc_auc", [ask("roc_auc", *scored)], "how often a fraud outscores an honest payment; chance is 0.5"),
        Row(
            "average_precision",
            [ask("average_precision", *scored)],
            f"the area under the precision-recall curve; chance is {sweep.y_true.mean():.4f}",
        ),
    ]
    return Section(
        "Every threshold at once",
        [
            "The ROC curve can flatter too. It divides false alarms by all the honest payments, so a rate of just 1% "
            f"is {counted(round(honest / 100), 'false alarm')} here, against {counted(frauds, 'fraud')} to be found. "
            "Precision sets false alarms against catches, so its curve shows what checking the alarms would be like.",
            Comparison([curve.about], rows),
            f"The scores are rounded a little (to steps of {LOG_ODDS_STEP} in log-odds), so that a loop over "
            "the distinct ones can finish. If your roc_auc is too slow, its lesson shows how sorting replaces the "
            "loop over pairs.",
        ],
    )


lab = Lab(title="Card fraud: why accuracy misleads", run=run, oracle=ORACLE, takes_data=True)
