import numpy as np
import pandas as pd


def class_report(y_true, y_pred):
    labels = np.union1d(y_true, y_pred)
    rows = []
    for label in labels:
        tp = np.sum((y_true == label) & (y_pred == label))
        p, r = tp / np.sum(y_pred == label), tp / np.sum(y_true == label)
        rows.append([p, r, 2 * p * r / (p + r), np.sum(y_true == label)])
    return pd.DataFrame(rows, index=labels, columns=["precision", "recall", "f1", "support"])
