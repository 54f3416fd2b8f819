import numpy as np


def baseline_accuracy(y_true):
    return np.mean(y_true == 0)
