"""Work that every worker would repeat, done once in a fork server that is seeing steady use."""

import importlib

import numpy as np

# NumPy loads numpy.ma in the first np.unique, which alone takes longer than answering a whole deck.
# Only what `np.NAME` would load is loaded, so that no code works after warming that failed before it.
LAZY_PARTS_OF_NUMPY = ("ma", "typing")
ROUNDS = 20  # Enough for Python to have specialised the code, which would otherwise dirty shared pages.


def warm_up() -> None:
    for name in LAZY_PARTS_OF_NUMPY:
        getattr(np, name, None)
    importlib.import_module("dataclasses")
    for _ in range(ROUNDS):
        compile("def f(a, b):\n    return a == b", "", "exec")
        for labels in (np.array([0, 1, 1]), np.array(["a", "b", "b"])):
            same = labels == labels[0]
            np.mean(same), np.sum(same & ~same), same.any(), np.count_nonzero(same), np.union1d(labels, labels)
