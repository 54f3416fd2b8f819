from collections import Counter


class MajorityClassifier:
    def __init__(self):
        self.counts = Counter()

    def fit(self, X, y):
        self.counts.update(y)
        return self

    def predict(self, X):
        return [max(sorted(self.counts), key=self.counts.get)] * len(X)
