"""The labs' pages in a real browser. The slider is checked against a model that is fitted here, afresh."""

import re

import numpy as np
import pytest

from grader.labs.experiment import THREAD_SETTINGS
from tests.browser import browser, open_page, texts  # noqa: F401
from tests.labs.benches import expected, solved_workspace
from tests.support import grade_json

pytestmark = pytest.mark.slow

SEED = 7
ONE_THREAD = dict.fromkeys(THREAD_SETTINGS, "1")  # The order of a sum moves a fit that has not quite converged.
PIXEL = 0.002  # Of a chart's side.


@pytest.fixture(scope="module")
def workspace(tmp_path_factory):
    return solved_workspace(tmp_path_factory.mktemp("workspace"))


@pytest.fixture(scope="module")
def outcomes(workspace):
    labs = ("breast-cancer", "fraud", "digits")
    return {lab: grade_json("lab", lab, "--seed", SEED, cwd=workspace, env=ONE_THREAD) for lab in labs}


@pytest.fixture
def opened(browser, workspace, outcomes):  # noqa: F811
    def opened(lab, width=1200, **options):
        size = {"width": width, "height": 900, "deviceScaleFactor": 1, "mobile": False}
        browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", size)
        open_page(browser, workspace / f"lab-{lab}.html", **options)
        return browser

    return opened


def tumour_scores():
    from sklearn.datasets import load_breast_cancer
    from sklearn.linear_model import LogisticRegression
    from sklearn.model_selection import train_test_split
    from threadpoolctl import threadpool_limits

    features, target = load_breast_cancer(return_X_y=True)
    x_train, x_test, y_train, y_test = train_test_split(features, 1 - target, random_state=SEED)
    with threadpool_limits(1):
        return y_test, LogisticRegression(max_iter=3000).fit(x_train, y_train).predict_proba(x_test)[:, 1]


def shown_counts(page):
    return [int(text.replace(",", "")) for text in texts(page, ".slider .counts b")]


def drawn(page, chart, shape):
    """The points of a series in one of the three small charts, from (0, 0) at bottom left to (1, 1)."""
    selector = f".of-chart figure:nth-child({chart}) .plot .{shape}"
    path = page.find_element("css selector", selector).get_dom_attribute("d")
    x, y = np.array(re.findall(r"\d+", path), dtype=float).reshape(-1, 2).T / 1000
    return np.column_stack([x, 1 - y])[1:]


@pytest.mark.filterwarnings("ignore:lbfgs failed to converge")
def test_every_position_of_the_slider_shows_scikit_learns_numbers(opened):
    from selenium.webdriver import Keys
    from sklearn import metrics

    y_true, y_score = tumour_scores()
    page = opened("breast-cancer")
    assert texts(page, "output") == ["0.5"]
    slider = page.find_element("css selector", "input")
    slider.send_keys(Keys.HOME)
    thresholds = []
    for _ in range(int(slider.get_dom_attribute("max")) + 1):
        [label] = texts(page, "output")
        thresholds.append(np.inf if label == "above 1" else float(label))
        pair = y_true, (y_score >= thresholds[-1]).astype(int)
        assert shown_counts(page) == metrics.confusion_matrix(*pair).ravel().tolist()

        (_, precision), (specificity, recall), (_, f1), _ = metrics.precision_recall_fscore_support(
            *pair, zero_division=0
        )
        readings = {"accuracy": metrics.accuracy_score(*pair), "precision": precision, "recall": recall, "F1": f1}
        readings["specificity"] = specificity
        assert texts(page, ".readings tr") == [f"{name} {value:.4f}" for name, value in readings.items()]

        assert drawn(page, 1, "dot")[0] == pytest.approx([1 - specificity, recall], abs=PIXEL)
        assert drawn(page, 2, "dot")[0] == pytest.approx([recall, precision], abs=PIXEL)
        along, fbeta = drawn(page, 3, "line").T
        f4 = metrics.fbeta_score(*pair, beta=4, zero_division=0)
        assert np.interp([0, 1 / 2, 2 / 3, 1], along, fbeta) == pytest.approx([precision, f1, f4, recall], abs=PIXEL)
        slider.send_keys(Keys.RIGHT)
    assert thresholds == sorted(set(thresholds))
    assert (thresholds[0], thresholds[-1]) == (0, np.inf)


def test_the_areas_under_the_drawn_curves_are_scikit_learns(opened, outcomes):
    from sklearn.metrics import auc

    page = opened("fraud")
    for chart, shape, exercise in [(1, "line", "roc_auc"), (1, "halo", "roc_auc"), (2, "line", "average_precision")]:
        area = auc(*drawn(page, chart, shape).T)
        assert area == pytest.approx(expected(outcomes["fraud"], exercise)["model"], abs=PIXEL)


def test_dragging_the_slider_left_trades_misses_for_false_alarms(opened, outcomes):
    from selenium.webdriver import ActionChains

    page = opened("fraud", dark=True)
    before = shown_counts(page)
    assert before == np.ravel(expected(outcomes["fraud"], "confusion_matrix")["model"]).tolist()
    slider = page.find_element("css selector", "input")
    page.execute_script("arguments[0].scrollIntoView({block: 'center'})", slider)
    ActionChains(page).drag_and_drop_by_offset(slider, -250, 0).perform()
    _, false_alarms, missed, caught = shown_counts(page)
    assert false_alarms > before[1]
    assert missed < before[2]
    assert f"catches {caught} of the 123 fraudulent payments and misses {missed}" in texts(page, ".telling p")[0]


def test_no_two_series_of_a_chart_differ_by_colour_alone(opened):
    script = """
        const look = (it) => [it.strokeWidth, it.strokeDasharray, it.strokeLinecap, it.fillOpacity].join();
        return [...document.querySelectorAll(".legend")].map(
            (legend) => [...legend.querySelectorAll("path")].map((path) => look(getComputedStyle(path))));
    """
    legends = opened("breast-cancer").execute_script(script)
    assert len(legends) >= 4 and all(len(set(looks)) == len(looks) > 1 for looks in legends)


def test_the_digits_page_shows_the_whole_matrix(opened, outcomes):
    matrix = expected(outcomes["digits"], "confusion_matrix")["test set"]
    assert texts(opened("digits"), ".counts b") == [str(count) for row in matrix for count in row]


@pytest.mark.parametrize("lab", ["breast-cancer", "fraud", "digits"])
def test_a_page_fits_a_phone(opened, lab):
    assert opened(lab, width=380).execute_script("return document.documentElement.scrollWidth") == 380
