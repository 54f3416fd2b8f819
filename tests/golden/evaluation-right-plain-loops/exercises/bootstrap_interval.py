def percentile(values, share):
    place = share * (len(values) - 1)
    below = int(place)
    above = min(below + 1, len(values) - 1)
    return values[below] + (place - below) * (values[above] - values[below])


def bootstrap_interval(metric, y_true, y_pred, resamples):
    values = sorted(metric([y_true[i] for i in row], [y_pred[i] for i in row]) for row in resamples)
    return [percentile(values, 0.025), percentile(values, 0.975)]
