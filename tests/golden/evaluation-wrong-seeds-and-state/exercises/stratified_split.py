import random

import numpy as np


def stratified_split(y, test_size, seed):
    random.seed(seed)
    train, test = [], []
    for label in np.unique(y):
        members = list(np.random.permutation(np.where(y == label)[0]))
        cut = round(test_size * len(members))
        test += members[:cut]
        train += members[cut:]
    return train, test
