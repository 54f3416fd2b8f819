import numpy as np


class MajorityClassifier:
    def fit(self, X, y):
        labels, counts = np.unique(y, return_counts=True)
        self.label = labels[counts.argmax()]

    def predict(self, X):
        return np.repeat(self.label, len(X))
