"""The topics on metrics."""

import numpy as np
from sklearn import metrics

from tests.quizzing.oracles.support import binary, cells, labels, oracle, samples, with_scores


@oracle
def accuracy_from_labels(table, **_):
    y, predicted = (row[1:] for row in table)
    return metrics.accuracy_score(y, predicted), metrics.zero_one_loss(y, predicted)


@oracle
def error_count(n, accuracy, **_):
    return [metrics.zero_one_loss([0, 0], [0, 1], sample_weight=[n * accuracy, n - n * accuracy], normalize=False)]


@oracle
def accuracy_pooled(small, large, low, high, **_):
    night, day = binary(low * small, small - low * small, 0, 0), binary(high * large, large - high * large, 0, 0)
    return [metrics.accuracy_score(*np.hstack([night, day]))]


@oracle
def matrix_from_labels(table, **_):
    return [cells(*labels(table))]


@oracle
def counts_signed_labels(table, **_):
    tn, fp, _, _ = cells(*labels(table))
    return fp, tn


@oracle
def matrix_from_report(n, ill, TP, FP, **_):
    position = np.arange(n)
    y, predicted = position < ill, (position >= ill - TP) & (position < ill + FP)
    return cells(y, predicted), metrics.accuracy_score(y, predicted)


@oracle
def sklearn_layout(TN, FP, FN, TP, **_):
    y, predicted = binary(TP, FP, FN, TN)
    assert cells(y, predicted) == [TN, FP, FN, TP]
    return sum(y & predicted), sum(y > predicted)


@oracle
def matrix_relabelled(TN, FP, FN, TP, **_):
    return [cells(*1 - binary(TP, FP, FN, TN))]


@oracle
def matrix_three_classes(table, **_):
    y, predicted = samples(labels(table[1:]))
    return sum((y == 1) & (predicted == 0)), metrics.accuracy_score(y, predicted)


@oracle
def majority_baseline(billing, delivery, faults, **_):
    y = np.repeat([0, 1, 2], [billing, delivery, faults])
    return [max(metrics.accuracy_score(y, np.full_like(y, label)) for label in range(3))]


@oracle
def beats_the_baseline(n, bad, TP, FP, **_):
    y, predicted = binary(TP, FP, bad - TP, n - bad - FP)
    model, dummy = metrics.accuracy_score(y, predicted), metrics.accuracy_score(y, 0 * y)
    return model, dummy, "the model" if model > dummy else "passing every weld"


@oracle
def positive_result(prevalence, caught, flagged, **_):
    weights = [prevalence * caught, (1 - prevalence) * flagged]
    return [metrics.precision_score([1, 0], [1, 1], sample_weight=weights)]


@oracle
def table_scores_drawn(table, **_):
    return metrics.precision_recall_fscore_support(*labels(table), average="binary")[:3]


@oracle
def spam_filter(TP, FP, FN, TN, **_):
    return metrics.precision_recall_fscore_support(*binary(TP, FP, FN, TN), average="binary")[:2]


@oracle
def flag_everything(n, TP, **_):
    return metrics.precision_recall_fscore_support(np.arange(n) < TP, np.ones(n), average="binary")[1::-1]


@oracle
def counts_from_scores(ill, R, P, keys, **_):
    hits, alarms = keys
    scores = metrics.precision_recall_fscore_support(*binary(hits, alarms, ill - hits, 0), average="binary")
    return keys if np.allclose(scores[:2], [P, R]) else None


@oracle
def recall_values(positives, n, **_):
    y = np.arange(n) < positives
    _, recalls, _ = metrics.precision_recall_curve(y, np.arange(n))
    return [sorted(set(recalls))]


@oracle
def f1_from_scores(P, R, **_):
    return [metrics.f1_score(**with_scores(P, R))]


@oracle
def fbeta_from_counts(TP, FP, FN, TN, β, **_):
    return metrics.precision_recall_fscore_support(*binary(TP, FP, FN, TN), beta=β, average="binary")[:3]


@oracle
def fbeta_for_a_beta(β, **_):
    """At the counts TP = 7, FP = 3 and FN = 11, where the test evaluates a formula."""
    return [metrics.fbeta_score(*binary(7, 3, 11, 5), beta=β)]


@oracle
def f1_which_model(P, R, even, **_):
    a, b = metrics.f1_score(**with_scores(P, R)), metrics.f1_score(**with_scores(even, even))
    return a, "model A" if a > b else "model B"


@oracle
def recall_for_a_target(P, target, keys, **_):
    (recall,) = keys
    reached = metrics.f1_score([1, 0, 1], [1, 1, 0], sample_weight=[1, 1 / P - 1, 1 / recall - 1])
    return keys if recall <= 1 and np.isclose(reached, target) else None


@oracle
def screening_rates(table, **_):
    y, predicted = samples(labels(table[1:]))
    return *metrics.recall_score(y, predicted, average=None)[::-1], metrics.balanced_accuracy_score(y, predicted)


@oracle
def false_positive_rate(TP, FP, FN, TN, **_):
    return [metrics.roc_curve(*binary(TP, FP, FN, TN))[0][1]]


@oracle
def balanced_three_classes(oaks, elms, yews, a, b, c, **_):
    return [metrics.balanced_accuracy_score(*samples([[a, oaks - a, 0], [elms - b, b, 0], [yews - c, 0, c]]))]


@oracle
def balanced_dummy(classes, share, **_):
    weights = [share] + [(1 - share) / (classes - 1)] * (classes - 1)
    return [metrics.balanced_accuracy_score(range(classes), [0] * classes, sample_weight=weights)]


@oracle
def mcc_from_counts(TP, FP, FN, TN, **_):
    return [metrics.matthews_corrcoef(*binary(TP, FP, FN, TN))]


@oracle
def kappa_from_counts(table, **_):
    a, b = samples(labels(table[1:]))
    return metrics.accuracy_score(a, b), np.mean(a[:, None] == b), metrics.cohen_kappa_score(a, b)


@oracle
def three_averages(a, b, c, e, f, g, i, table, **_):
    y, predicted = samples([[a, b, c], [0, e, f], [g, 0, i]])
    shown = [[int(cell) for cell in row[1:4]] for row in table[1:]]
    assert shown == [[tp, fp, fn] for (_, fp), (fn, tp) in metrics.multilabel_confusion_matrix(y, predicted)]
    return [metrics.f1_score(y, predicted, average=average) for average in ("macro", "micro", "weighted")]


@oracle
def macro_f1_two_classes(table, **_):
    return [metrics.f1_score(*samples(labels(table[1:])), average="macro")]


def scored(drawn):
    return [1, 1, 1, 0, 0, 0, 0], [drawn[name] for name in ("p1", "p2", "p3", "n1", "n2", "n3", "n4")]


@oracle
def roc_point(**drawn):
    fpr, tpr, thresholds = metrics.roc_curve(*scored(drawn), drop_intermediate=False)
    index = list(thresholds).index(drawn["p2"])
    return fpr[index], tpr[index]


@oracle
def auc_by_pairs(**drawn):
    return [metrics.roc_auc_score(*scored(drawn))]


@oracle
def average_precision_ranked(a, b, c, **_):
    ranks = np.arange(1, 9)
    return [metrics.average_precision_score(np.isin(ranks, [a, b, c]), -ranks)]


@oracle
def average_precision_of_nothing(positives, n, **_):
    return [metrics.average_precision_score(np.arange(n) < positives, np.zeros(n))]


def cost(y, predicted, alarm, miss):
    return (metrics.confusion_matrix(y, predicted) * [[0, alarm], [miss, 0]]).sum()


@oracle
def cheaper_model(alarm, miss, table, **_):
    a, b = (cost(*binary(1, fp, fn, 1), alarm, miss) for fp, fn in labels(table[1:]))
    return a, b, "model A" if a < b else "model B"


@oracle
def cheapest_threshold(alarm, miss, table, **_):
    scores, y = (np.array(row[1:], float) for row in table)
    (least, best), (second, _), *_ = sorted((cost(y, scores >= each, alarm, miss), each) for each in scores)
    assert least < second
    return best, least


@oracle
def log_loss_by_hand(table, **_):
    return [metrics.log_loss(*(np.array(row[1:], float) for row in table))]
