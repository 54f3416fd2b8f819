import numpy as np


def top_k_accuracy(y_true, y_score, k=2):
    best = np.argpartition(y_score, -k, axis=1)[:, -k:]
    return (best == y_true[:, None]).any(axis=1).mean()
