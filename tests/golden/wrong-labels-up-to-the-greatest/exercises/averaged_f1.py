import numpy as np


def classes_of(*arrays):
    labels = np.unique(np.concatenate(arrays))
    if labels.dtype.kind == "i" and labels.min() >= 0:
        return np.arange(labels.max() + 1)
    return labels


def averaged_f1(y_true, y_pred, average):
    if average == "micro":
        return np.mean(y_true == y_pred)
    scores, sizes = [], []
    for label in classes_of(y_true, y_pred):
        actual, flagged = y_true == label, y_pred == label
        both = actual.sum() + flagged.sum()
        scores.append(2 * (actual & flagged).sum() / both if both else 0.0)
        sizes.append(actual.sum())
    return np.average(scores, weights=sizes if average == "weighted" else None)
