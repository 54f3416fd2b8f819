import numpy as np


def bootstrap_interval(metric, y_true, y_pred, resamples):
    return np.quantile(list(map(metric, y_true[resamples], y_pred[resamples])), [0.025, 0.975])
