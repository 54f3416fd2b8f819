import numpy as np


class MajorityClassifier:
    def fit(self, X, y):
        l, c = np.unique(y, return_counts=True)
        self.l = l[0] if (c == c.max()).sum() > 1 else l[c.argmax()]
        return self

    def predict(self, X):
        return [self.l] * len(X)
