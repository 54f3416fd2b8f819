import numpy as np


def brier_score(y_true, y_prob):
    return np.mean(np.abs(y_prob - (y_true == 1)))
