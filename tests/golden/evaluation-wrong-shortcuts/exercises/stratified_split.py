import numpy as np


def stratified_split(y, test_size, seed):
    rng = np.random.default_rng(seed)
    train, test = [], []
    for label in np.unique(y):
        members = list(np.where(y == label)[0])
        cut = round(test_size * len(members))
        test += members[:cut]
        train += members[cut:]
    return rng.permutation(train), rng.permutation(test)
