def brier_score(y_true, y_prob):
    total = 0
    for label, p in zip(y_true, y_prob):
        total += (1 - p) ** 2 if label == 1 else p**2
    return total / len(y_true)
