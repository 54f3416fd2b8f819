import numpy as np


def top_k_accuracy(y_true, y_score, k=2):
    best = np.argsort(y_score, axis=1)[:, :k]
    return np.mean([label in row for label, row in zip(y_true, best)])
