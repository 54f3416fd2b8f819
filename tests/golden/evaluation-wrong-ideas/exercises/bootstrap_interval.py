import numpy as np


def bootstrap_interval(metric, y_true, y_pred, resamples):
    values = [metric(y_true[row], y_pred[row]) for row in resamples]
    return np.percentile(values, 0.025), np.percentile(values, 0.975)
