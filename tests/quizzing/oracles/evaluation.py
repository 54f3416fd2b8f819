"""The topic `evaluation`. SciPy gives the chances and the standard errors."""

import numpy as np
from scipy import stats
from sklearn import calibration, dummy, metrics, model_selection

from tests.quizzing.oracles.support import labels, oracle, samples


def standard_error_of_recall(caught, frauds):
    return stats.sem(np.arange(frauds) < caught, ddof=0)


@oracle
def brier_by_hand(table, **_):
    return [metrics.brier_score_loss(*(np.array(row[1:], float) for row in table))]


@oracle
def brier_of_a_constant(share, **_):
    return [metrics.brier_score_loss(np.arange(100) < round(100 * share), np.full(100, share))]


@oracle
def calibration_of_a_bin(said, cases, ill, **_):
    (observed,), (stated,) = calibration.calibration_curve(np.arange(cases) < ill, np.full(cases, said))
    return observed, "too high" if stated > observed else "too low"


@oracle
def stratified_counts(n, rare, held, **_):
    y = np.arange(n) < rare
    _, test = model_selection.train_test_split(y, test_size=round(held * n), stratify=y, random_state=0)
    return np.sum(test), np.sum(~test)


@oracle
def split_without_positives(rare, held, **_):
    return [stats.binom.pmf(0, rare, held)]


@oracle
def copies_before_the_split(copies, held, **_):
    """Of the rows that land in the test set, the share whose fraud is not there in full."""
    in_test = np.arange(copies + 1)
    rows = in_test * stats.binom.pmf(in_test, copies, held)
    return [rows[:-1].sum() / rows.sum()]


@oracle
def cross_validation_counts(k, n, **_):
    rounds = list(model_selection.KFold(k).split(np.arange(n)))
    (fitted,) = {len(train) for train, _ in rounds}
    return fitted, sum(len(test) for _, test in rounds)


@oracle
def recall_over_folds(table, **_):
    caught = np.concatenate([np.arange(frauds) < hits for frauds, hits in zip(*labels(table[1:]), strict=True)])
    return [metrics.recall_score(np.ones_like(caught), caught)]


@oracle
def interval_on_125_frauds(TP, **_):
    return metrics.recall_score(np.ones(125), np.arange(125) < TP), 2 * standard_error_of_recall(TP, 125)


@oracle
def narrowing_an_interval(frauds, factor, keys, **_):
    (needed,) = keys
    before, after = (standard_error_of_recall(each * 4 // 5, each) for each in (frauds, int(needed)))
    return keys if np.isclose(before / after, factor) else None


@oracle
def error_type_rates(table, **_):
    rates = metrics.confusion_matrix(*samples(labels(table[1:])), normalize="true")
    return rates[0, 1], rates[1, 0]


@oracle
def top_k_from_ranks(k, table, **_):
    """Every photograph has the same scores, which fall from the first species to the last."""
    (photographs,) = labels(table[1:])
    y = np.repeat(np.arange(5), photographs)
    return [metrics.top_k_accuracy_score(y, np.tile(-np.arange(5), (len(y), 1)), k=k)]


@oracle
def top_k_by_chance(classes, k, **_):
    return [metrics.top_k_accuracy_score(np.arange(classes), np.tile(np.arange(classes), (classes, 1)), k=k)]


def majority_predictions(y_train, y_test):
    model = dummy.DummyClassifier(strategy="most_frequent").fit(np.zeros_like(y_train), y_train)
    return model.predict(np.zeros_like(y_test))


@oracle
def majority_from_training(table, **_):
    train, test = (np.repeat([0, 1], days) for days in labels(table[1:]))
    return [metrics.accuracy_score(test, majority_predictions(train, test))]


@oracle
def majority_mean_recall(classes, share, **_):
    y = np.where(np.arange(100) < round(100 * share), 0, 1 + np.arange(100) % (classes - 1))
    predicted = majority_predictions(y, y)
    return metrics.accuracy_score(y, predicted), metrics.recall_score(y, predicted, average="macro")


@oracle
def report_row(table, **_):
    owl = metrics.classification_report(*samples(labels(table[1:])), output_dict=True)["1"]
    return owl["support"], owl["precision"], owl["recall"]


@oracle
def accuracy_from_a_report(table, **_):
    (cat_recall, cats), (owl_recall, owls) = (map(float, row[1:]) for row in table[1:])
    matrix = [[cats * cat_recall, cats * (1 - cat_recall)], [owls * (1 - owl_recall), owls * owl_recall]]
    return [metrics.accuracy_score(*samples(matrix))]
