import numpy as np


def classes_of(*arrays):
    labels = np.unique(np.concatenate(arrays))
    if labels.dtype.kind == "i" and labels.min() >= 0:
        return np.arange(labels.max() + 1)
    return labels


def confusion_matrix(y_true, y_pred):
    labels = classes_of(y_true, y_pred)
    return [[np.sum((y_true == row) & (y_pred == column)) for column in labels] for row in labels]
