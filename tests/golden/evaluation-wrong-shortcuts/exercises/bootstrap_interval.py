def bootstrap_interval(metric, y_true, y_pred, resamples):
    values = sorted(metric(y_true[row], y_pred[row]) for row in resamples)
    return values[int(0.025 * len(values))], values[int(0.975 * len(values))]
