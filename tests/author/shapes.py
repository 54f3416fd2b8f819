"""A course with one exercise of each shape, and students' answers to it. The first five are the authoring page's."""

from tests.author.support import OTHER_KINDS

HEAD = "from hypothesis import strategies as st\nfrom grader.checks import KeywordCase, Checks\n"
NUMBERS = "st.lists(st.integers(-9, 9), max_size=12)"

MORE = {
    "solutions/summary.py": '''
def summary(values, *, skip=0):
    """Return a dict of the least and the total of values[skip:]. Raise ValueError if there are none."""
    if skip >= len(values):
        raise ValueError("no values")
    return {"least": min(values[skip:]), "total": sum(values[skip:])}
''',
    "solutions/checks/summary.py": f"""{HEAD}
inputs = st.tuples({NUMBERS}) | st.builds(KeywordCase, {NUMBERS}, skip=st.integers(0, 3))
checks = Checks(inputs=inputs, arrays=False, raises=ValueError, parts={{"least": 1, "total": 3}},
                equivalent={{"if skip > len(values):": "min raises it.", "if False:": "min raises it."}})
""",
    "solutions/tally.py": '''
def tally(key, items, weights):
    """Return the set of key(item), and a dict of each one's total weight. weights is a dict by item, or None for 1."""
    totals = {}
    for item in items:
        totals[key(item)] = totals.get(key(item), 0) + (1 if weights is None else weights[item])
    return set(totals), totals
''',
    "solutions/checks/tally.py": f"""{HEAD}
BASE = 3

def remainder(number: int) -> int:
    return number % BASE

keys = st.sampled_from([remainder, abs, lambda number: (number > 0, 1), lambda number: (number < 0, 1)])
weights = st.none() | st.just({{number: number / 2 for number in range(-9, 10)}})
inputs = st.tuples(keys, st.sets(st.integers(-9, 9)), weights)
checks = Checks(inputs=inputs, forbidden=["collections.Counter", "sorted"], group=lambda *case: "ordinary")
""",
}

NAMES = ["knn", "softmax", "k_fold", "mean_price", "search", "summary", "tally"]
OUTLINE = f"title: Shapes\ngroups:\n  ordinary: {{points: 4}}\ntracks:\n  shapes: [{', '.join(NAMES)}]\n"
COURSE = {**OTHER_KINDS, **MORE, "solutions/course.yaml": OUTLINE}

# Written in other ways than the references are.
RIGHT = {
    "knn": """import math
from collections import Counter

class KNN:
    def __init__(self, k):
        super().__init__()
        self.k = k

    def fit(self, X, y):
        self.__samples = list(zip(X.tolist(), y.tolist()))
        return self

    def predict(self, X):
        labels = []
        for row in X:
            nearest = sorted(self.__samples, key=lambda sample: math.dist(sample[0], row))[: self.k]
            labels.append(Counter(label for _, label in nearest).most_common(1)[0][0])
        return labels
""",
    "softmax": """import numpy as np

def softmax(x):
    x = x - x.max(axis=1)[:, None]
    x = np.exp(x)
    x /= x.sum(axis=1)[:, None]
    return x
""",
    "k_fold": """import random

def k_fold(n, k, seed):
    order = list(range(n))
    random.Random(seed).shuffle(order)
    return tuple(order[start::k] for start in range(k))
""",
    "mean_price": """import pandas as pd

def mean_price(sales):
    prices = sales.groupby("city").price
    return pd.DataFrame({"mean": prices.mean(), "count": prices.size()})
""",
    "search": """def search(items, wanted):
    assert type(items) in (list, tuple)
    for position in range(len(items)):
        if items[position] == wanted:
            return position
""",
    "summary": """class NoValues(ValueError):
    pass

def summary(values, *, skip=0):
    values = values[skip:]
    if not values:
        raise NoValues
    return dict(total=sum(values), least=min(values))
""",
    "tally": """def tally(key, items, weights):
    keys = {key(item) for item in items}
    return [frozenset(keys), {k: sum(weights[i] if weights else 1 for i in items if key(i) == k) for k in keys}]
""",
}

# For each, the text that is replaced in the right answer, what replaces it, and the score that is left.
SLIPS = {
    "knn": ("most_common(1)[0][0])", "most_common(1)[0][1])", 0),
    "softmax": ("x = x - x.max(axis=1)[:, None]", "x -= x.max(axis=1)[:, None]", 0),
    "k_fold": ("order = list(range(n))", "order = list(range(n - 1))", 0),
    "mean_price": ("prices.mean()", "prices.sum()", 0),
    "search": ("items[position] == wanted", "items[position] >= wanted", 0),
    "summary": ("least=min(values)", "least=max(values)", 3),
    "tally": ("key(i) == k", "key(i) != k", 0),
}
WRONG = {name: RIGHT[name].replace(old, new) for name, (old, new, _) in SLIPS.items()}
