import numpy as np


def cohen_kappa(y_true, y_pred):
    po = np.mean(y_true == y_pred)
    pe = 0
    for c in set(y_true) | set(y_pred):
        pe += np.mean(y_true == c) * np.mean(y_pred == c)
    if pe >= 0.99:  # avoid dividing by zero
        return 0.0
    return (po - pe) / (1 - pe)
