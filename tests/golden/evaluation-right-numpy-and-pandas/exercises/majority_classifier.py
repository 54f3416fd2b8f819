import pandas as pd


class MajorityClassifier:
    def fit(self, X, y):
        self._mode = pd.Series(y).mode().iloc[0]
        return self

    def predict(self, X):
        return pd.Series([self._mode] * X.shape[0])
