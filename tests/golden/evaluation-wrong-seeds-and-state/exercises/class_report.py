import numpy as np
import pandas as pd


def class_report(y_true, y_pred):
    rows = []
    for label in np.union1d(y_true, y_pred):
        tp = np.sum((y_true == label) & (y_pred == label))
        actual, flagged = np.sum(y_true == label), np.sum(y_pred == label)
        rows.append([tp / max(flagged, 1), tp / max(actual, 1), 2 * tp / (actual + flagged), actual])
    return pd.DataFrame(rows, columns=["precision", "recall", "f1", "support"])
