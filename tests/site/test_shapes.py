"""Exercises that are not one function of two arrays: a class, a random answer, a function as an argument, a table."""

import pytest

from tests.classroom.classes import reference

pytestmark = pytest.mark.slow

RAREST_LABEL = """\
import numpy as np


class MajorityClassifier:
    def fit(self, X, y):
        labels, counts = np.unique(y, return_counts=True)
        self.label = labels[np.argmin(counts)]
        return self

    def predict(self, X):
        return [self.label] * len(X)
"""


@pytest.mark.parametrize("name", ["majority_classifier", "stratified_split", "bootstrap_interval", "top_k_accuracy"])
def test_right_code_runs_on_the_call_that_is_offered_and_passes(learner, name):
    assert "10/10" in learner.check(name, reference(name))
    learner.press("Run")
    assert "It returned" in learner.text(".tryout") and not learner.texts(".tryout .bad")


def test_a_class_is_shown_its_faulty_line_and_its_attributes(learner):
    learner.check("majority_classifier", RAREST_LABEL)
    assert "argmin" in learner.text(".faulty-line")
    learner.press("Run")
    assert "self.label" in learner.text(".tryout") and learner.texts(".tryout .bad")
    learner.find("#run input").send_keys("MajorityClassifier().fit([[0], [0], [0]], [4, 4, 9]).predict([[0]])")
    learner.press("Run")
    assert "returned [9]" in learner.text(".tryout")


def test_an_exercise_that_needs_a_package_says_where_to_do_it(learner):
    learner.go("exercise/class_report")
    assert "needs pandas" in learner.text(".bench") and "in its notebook" in learner.text(".bench")
    assert not learner.find("#check").is_displayed()
