import numpy as np


def stratified_split(y, test_size, seed):
    order = np.random.RandomState(seed).permutation(len(y))
    is_test = np.zeros(len(y), dtype=bool)
    for label, size in zip(*np.unique(y, return_counts=True)):
        is_test[order[y[order] == label][: int(np.ceil(size * test_size))]] = True
    return np.flatnonzero(~is_test), np.flatnonzero(is_test)
