import numpy as np
import pandas as pd


def class_report(y_true, y_pred):
    labels = pd.Index(np.unique([*y_true, *y_pred]), name="class")
    actual, flagged = (pd.DataFrame(each[:, None] == labels.to_numpy(), columns=labels) for each in (y_true, y_pred))
    hits = (actual & flagged).sum()
    report = pd.DataFrame({"precision": hits / flagged.sum(), "recall": hits / actual.sum()})
    report["f1"] = 2 * report.precision * report.recall / (report.precision + report.recall + 1e-9)
    return report.assign(support=actual.sum()).fillna(0)
