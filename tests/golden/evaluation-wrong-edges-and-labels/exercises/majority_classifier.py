from collections import Counter


class MajorityClassifier:
    def fit(self, X, y):
        self.label = Counter(y).most_common(1)[0][0]
        return self

    def predict(self, X):
        return [self.label] * len(X)
