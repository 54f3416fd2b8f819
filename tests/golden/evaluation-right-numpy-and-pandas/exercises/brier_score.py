import numpy as np


def brier_score(y_true, y_prob):
    y_true[y_true < 0] = 0
    return np.square(np.clip(y_prob, 1e-7, 1 - 1e-7) - y_true).mean()
