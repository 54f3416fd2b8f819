"""Samples with given counts or scores, and the register of oracles."""

from itertools import product

import numpy as np
from sklearn import metrics

ORACLES = {}


def oracle(function):
    ORACLES[function.__name__.replace("_", "-")] = function
    return function


def samples(matrix):
    """Labels and predictions with this confusion matrix."""
    cells = list(product(range(len(matrix)), repeat=2))
    counts = [matrix[row][column] for row, column in cells]
    assert all(count >= 0 and abs(count - round(count)) < 1e-6 for count in counts), matrix
    return np.repeat(np.array(cells), [round(count) for count in counts], axis=0).T


def binary(TP, FP, FN, TN):
    return samples([[TN, FP], [FN, TP]])


def with_scores(P, R):
    """Labels and predictions with this precision and recall, in hundredths."""
    p, r = round(100 * P), round(100 * R)
    return {"y_true": [1, 0, 1], "y_pred": [1, 1, 0], "sample_weight": [p * r, (100 - p) * r, (100 - r) * p]}


def labels(table):
    return [[int(cell.replace("−", "-")) for cell in row[1:]] for row in table]


def cells(y, predicted):
    return list(metrics.confusion_matrix(y, predicted).ravel())
