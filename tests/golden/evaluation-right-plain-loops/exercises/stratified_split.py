import random


def stratified_split(y, test_size, seed):
    random.seed(seed)
    by_class = {}
    for position, label in enumerate(y):
        by_class.setdefault(label, []).append(position)
    test = []
    for members in by_class.values():
        test += random.sample(members, int(len(members) * test_size))
    return [position for position in range(len(y)) if position not in test], test
