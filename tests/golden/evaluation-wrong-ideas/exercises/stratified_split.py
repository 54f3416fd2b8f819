import numpy as np


def stratified_split(y, test_size, seed):
    order = np.random.default_rng(seed).permutation(len(y))
    cut = round(test_size * len(y))
    return order[cut:], order[:cut]
