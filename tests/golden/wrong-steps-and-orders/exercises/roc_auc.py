import numpy as np


def roc_auc(y_true, y_score):
    T = np.r_[np.inf, np.unique(y_score)[::-1]]
    tpr = np.array([round(np.mean(y_score[y_true == 1] >= t), 3) for t in T])
    fpr = np.array([round(np.mean(y_score[y_true != 1] >= t), 3) for t in T])
    return np.sum(np.diff(fpr) * (tpr[1:] + tpr[:-1]) / 2)
