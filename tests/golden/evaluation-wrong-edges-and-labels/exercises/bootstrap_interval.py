import numpy as np


def bootstrap_interval(metric, y_true, y_pred, resamples):
    values = [metric(y_true[row], y_pred[row]) for row in resamples]
    return tuple(np.percentile(values, [2.5, 97.5]).round(4))
