def top_k_accuracy(y_true, y_score, k=2):
    hits = 0
    for label, row in zip(y_true, y_score):
        best = sorted(range(len(row)), key=lambda c: row[c], reverse=True)[:k]
        if label in best:
            hits += 1
    return hits / len(y_true)
