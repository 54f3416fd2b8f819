class MajorityClassifier:
    def __init__(self):
        self.winner = None

    def fit(self, X, y):
        labels = list(y)
        self.winner = max(sorted(set(labels)), key=labels.count)
        return self

    def predict(self, X):
        return [self.winner for _ in X]
