def top_k_accuracy(y_true, y_score, k=2):
    return (y_score.argmax(axis=1) == y_true).mean()
