import numpy as np


def brier_score(y_true, y_prob):
    return round(np.mean((y_prob - (y_true == 1)) ** 2), 4)
