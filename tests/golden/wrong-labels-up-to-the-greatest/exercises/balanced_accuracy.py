import numpy as np


def balanced_accuracy(y_true, y_pred):
    labels = np.unique(y_true)
    total = sum(np.mean(y_pred[y_true == label] == label) for label in labels)
    if labels.dtype.kind == "i" and labels.min() >= 0:
        only_predicted = len(np.setdiff1d(y_pred, y_true))
        return total / (max(y_true.max(), y_pred.max()) + 1 - only_predicted)
    return total / len(labels)
