import pandas as pd


def class_report(y_true, y_pred):
    table = {}
    for label in sorted(set(y_true) | set(y_pred)):
        tp = sum(t == label and p == label for t, p in zip(y_true, y_pred))
        flagged, support = list(y_pred).count(label), list(y_true).count(label)
        p = tp / flagged if flagged else 0
        r = tp / support if support else 0
        table[label] = {"precision": p, "recall": r, "f1": 2 * p * r / (p + r) if tp else 0, "support": support}
    return pd.DataFrame(table).T
