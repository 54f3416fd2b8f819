import numpy as np


def stratified_split(y, test_size, seed):
    a, b = [], []
    r = np.random.default_rng(seed)
    for c in set(y):
        m = r.permutation(np.where(y == c)[0])
        n = int(len(m) * test_size)
        b.extend(m[:n])
        a.extend(m[n:])
    return y[a], y[b]
