def accuracy(y_true, y_pred):
    right = 0
    for t, p in zip(y_true.tolist(), y_pred.tolist()):
        if isinstance(t, str):
            right += t == p
        else:
            right += t is p
    return right / len(y_true)
