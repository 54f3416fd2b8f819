"""The questions that bring new numbers to a fixed one."""

import numpy as np
from scipy.optimize import brentq
from sklearn import metrics

from tests.quizzing.oracles.support import binary, cells, labels, oracle, samples


def with_rates(positives, negatives, caught, flagged):
    hits, alarms = caught * positives, flagged * negatives
    return binary(hits, alarms, positives - hits, negatives - alarms)


def with_accuracy(accuracy, n):
    return binary(0, 0, n - accuracy * n, accuracy * n)


def errors(accuracy, n):
    return metrics.zero_one_loss(*with_accuracy(accuracy, n), normalize=False)


def always_negative(positives, negatives):
    return binary(0, 0, positives, negatives)


@oracle
def accuracy_values_drawn(n, **_):
    return [[metrics.accuracy_score(np.ones(n), np.arange(n) < right) for right in range(n + 1)]]


@oracle
def accuracy_from_counts(TP, FP, FN, TN, **_):
    return [metrics.accuracy_score(*binary(TP, FP, FN, TN))]


@oracle
def accuracy_inverted_drawn(low, high, **_):
    y, predicted = with_accuracy(low, 100)
    best = metrics.accuracy_score(y, 1 - predicted)
    return best, "model A" if best > high else "model B"


@oracle
def accuracy_last_percent_drawn(old, new, **_):
    return [1 - errors(new, 100) / errors(old, 100)]


@oracle
def digits_matrix_drawn(K, **_):
    perfect = metrics.confusion_matrix(range(K), range(K))
    return perfect.size, np.sum(perfect == 0)


@oracle
def always_healthy_drawn(n, bad, **_):
    passed = always_negative(bad, n - bad)
    return metrics.accuracy_score(*passed), metrics.recall_score(*passed)


@oracle
def rarer_disease_drawn(caught, flagged, many, few, **_):
    return [metrics.precision_score(*with_rates(ill, 10_000 - ill, caught, flagged)) for ill in (many, few)]


@oracle
def more_negatives_drawn(TP, FN, alarms, cleared, copies, **_):
    once = binary(TP, alarms, FN, cleared)
    copied = np.repeat(once, np.where(once[0] == 0, copies, 1), axis=1)
    return metrics.recall_score(*copied), metrics.precision_score(*copied)


@oracle
def accuracy_from_rates_drawn(ill, healthy, caught, cleared, **_):
    return [metrics.accuracy_score(*with_rates(ill, healthy, caught, 1 - cleared))]


@oracle
def one_more_hit_drawn(hits, FP, misses, gained, **_):
    y, predicted = binary(hits, FP, misses, 0)
    predicted[np.flatnonzero(y > predicted)[:gained]] = 1
    return metrics.recall_score(y, predicted), metrics.precision_score(y, predicted)


@oracle
def f1_in_counts_drawn(TP, FP, FN, TN, **_):
    return [metrics.f1_score(*binary(TP, FP, FN, TN))]


@oracle
def cancer_matrix_drawn(TP, FP, FN, TN, **_):
    tumours = binary(TP, FP, FN, TN)
    return cells(*tumours), metrics.accuracy_score(*tumours)


@oracle
def cancer_precision_drawn(table, **_):
    return [metrics.precision_score(*samples(labels(table[1:])))]


@oracle
def cancer_missed_drawn(TP, FP, FN, TN, **_):
    return [metrics.confusion_matrix(*binary(TP, FP, FN, TN), normalize="true")[1, 0]]


@oracle
def cancer_wrong_positive_drawn(TP, FP, FN, TN, **_):
    printed = samples([[TP, FN], [FP, TN]])
    return metrics.recall_score(*printed), metrics.recall_score(*printed, pos_label=0)


@oracle
def fraud_dummy_matrix_drawn(TN, FN, **_):
    passed = always_negative(FN, TN)
    return cells(*passed), metrics.accuracy_score(*passed)


@oracle
def fraud_scores_drawn(TP, FP, FN, TN, **_):
    weights = [TP, FP, FN, TN]
    return metrics.precision_recall_fscore_support([1, 0, 1, 0], [1, 1, 0, 0], sample_weight=weights, average="binary")[
        :3
    ]


@oracle
def fraud_honest_passed_drawn(TP, FP, FN, TN, **_):
    y, predicted = binary(TP, FP, FN, TN)
    return [np.sum((y == 0) & (predicted == 0))]


@oracle
def fraud_small_gap_drawn(n, dummy, model, **_):
    return [errors(dummy, n) - errors(model, n)]


@oracle
def rule_out_drawn(ill, caught, cleared, **_):
    return metrics.precision_score(*with_rates(ill, 10_000 - ill, caught, 1 - cleared), average=None)[::-1]


@oracle
def macro_f1_ignored_class_drawn(cats, dogs, owls, **_):
    y = np.repeat([0, 1, 2], [cats, dogs, owls])
    return [metrics.f1_score(y, 0 * y, average="macro", zero_division=0)]


@oracle
def auc_with_ties_drawn(table, **_):
    y, is_high = samples(labels(table[1:]))
    return [metrics.roc_auc_score(y, np.where(is_high, 0.8, 0.2))]


@oracle
def roc_under_imbalance_drawn(frauds, caught, flagged, **_):
    return [metrics.precision_score([1, 0], [1, 1], sample_weight=[caught * frauds, flagged * (100_000 - frauds)])]


@oracle
def break_even_probability_drawn(alarm, miss, **_):
    return [brentq(lambda p: (1 - p) * alarm - p * miss, 0, 1)]


@oracle
def log_loss_confidence_drawn(right, sure, **_):
    return [metrics.log_loss(np.arange(10) < right, np.full(10, sure))]
