import numpy as np


class MajorityClassifier:
    def fit(self, X, y):
        labels, counts = np.unique(y, return_counts=True)
        self.predictions = np.full(len(y), labels[counts.argmax()])
        return self

    def predict(self, X):
        return self.predictions
