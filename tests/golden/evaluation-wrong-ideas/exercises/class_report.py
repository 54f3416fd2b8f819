import numpy as np
import pandas as pd


def class_report(y_true, y_pred):
    labels = np.union1d(y_true, y_pred)
    rows = []
    for label in labels:
        tp = np.sum((y_true == label) & (y_pred == label))
        actual, flagged = np.sum(y_true == label), np.sum(y_pred == label)
        rows.append([tp / max(flagged, 1), tp / max(actual, 1), 2 * tp / (actual + flagged), flagged])
    return pd.DataFrame(rows, index=labels, columns=["precision", "recall", "f1", "support"])
