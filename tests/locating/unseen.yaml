# Wrong attempts with their faulty lines, model-written and model-labelled from the stubs and references alone.

- exercise: accuracy
  fault: The loop runs over the labels themselves and uses each as a position.
  lines: [6]
  code: |
    import numpy as np


    def accuracy(y_true: np.ndarray, y_pred: np.ndarray) -> float:
        number_correct = 0
        for i in y_true:
            if y_true[i] == y_pred[i]:
                number_correct = number_correct + 1
        return number_correct / len(y_true)

- exercise: accuracy
  fault: The pairs go into a dict keyed by the true label, so only the last sample of each class is kept.
  lines: [21]
  code: |
    import numpy as np


    def accuracy(y_true: np.ndarray, y_pred: np.ndarray) -> float:
        """Return the share of predictions that are right.

            accuracy = right predictions / all predictions

        >>> accuracy(np.array([0, 1, 1, 0]), np.array([0, 1, 0, 0]))
        0.75

        What is graded:
        - y_true and y_pred are 1-D NumPy arrays of the same length: one sample, or
          several hundred.
        - There may be one class, two or many. Labels may be any whole numbers,
          negative ones too, or strings. A class may occur in only one of the arrays.
        - Return a number from 0 to 1, not a percentage. Do not round it.
        - Compute it yourself: calling sklearn.metrics while the function runs is
          forbidden. Checking yourself with it outside the function is fine.
        """
        answers = dict(zip(y_true, y_pred)).items()
        right = 0
        wrong = 0
        for expected, given in answers:
            if expected == given:
                right += 1
            else:
                wrong += 1
        return right / (right + wrong)

- exercise: accuracy
  fault: The labels are compared with `is`, which is false for two NumPy scalars even when they are equal.
  lines: [5]
  code: |
    import numpy as np


    def is_correct(actual_label, predicted_label):
        return actual_label is predicted_label


    def accuracy(y_true: np.ndarray, y_pred: np.ndarray) -> float:
        marks = []
        for position in range(len(y_true)):
            if is_correct(y_true[position], y_pred[position]):
                marks.append(1)
            else:
                marks.append(0)
        return sum(marks) / len(marks)

- exercise: accuracy
  fault: It takes len of the tuple that np.where returns, which is always 1, not of the array of positions in it.
  lines: [8, 7]
  code: |
    import numpy as np


    def accuracy(y_true: np.ndarray, y_pred: np.ndarray) -> float:
        if y_true.shape != y_pred.shape:
            raise ValueError("shape mismatch")
        matches = np.where(y_true == y_pred)
        return len(matches) / y_true.size

- exercise: average_precision
  fault: The previous recall is never updated, so each step is weighted by the whole recall so far.
  lines: [17, 7]
  code: |
    import numpy as np


    def average_precision(y_true: np.ndarray, y_score: np.ndarray) -> float:
        total_positives = list(y_true).count(1)
        area = 0.0
        previous_recall = 0.0
        for threshold in sorted(set(y_score), reverse=True):
            flagged = 0
            found = 0
            for label, score in zip(y_true, y_score):
                if score >= threshold:
                    flagged += 1
                    if label == 1:
                        found += 1
            current_recall = found / total_positives
            area += (current_recall - previous_recall) * (found / flagged)
        return area

- exercise: average_precision
  fault: Each recall step is multiplied by the precision at the threshold before, not by the precision here.
  lines: [30]
  code: |
    import numpy as np


    def precision_and_recall(y_true, y_score, cutoff):
        tp = fp = fn = 0
        for i in range(len(y_true)):
            if y_score[i] >= cutoff and y_true[i] == 1:
                tp += 1
            elif y_score[i] >= cutoff:
                fp += 1
            elif y_true[i] == 1:
                fn += 1
        return tp / (tp + fp), tp / (tp + fn)


    def average_precision(y_true: np.ndarray, y_score: np.ndarray) -> float:
        cutoffs = list(set(y_score))
        cutoffs.sort()
        cutoffs.reverse()
        precisions = [1]
        recalls = [0]
        for cutoff in cutoffs:
            p, r = precision_and_recall(y_true, y_score, cutoff)
            precisions.append(p)
            recalls.append(r)

        answer = 0
        for i in range(len(recalls) - 1):
            width = recalls[i + 1] - recalls[i]
            height = precisions[i]
            answer = answer + width * height
        return answer

- exercise: average_precision
  fault: np.unique's return_index gives the first sample of each tied group, so the counts are read before the rest
    of the group is flagged.
  lines: [32]
  code: |
    import numpy as np


    def average_precision(y_true: np.ndarray, y_score: np.ndarray) -> float:
        """Return the area under the precision-recall curve, taken in steps.

        Take each distinct score as a threshold, from the highest to the lowest, and
        flag the samples whose score is that or more. Recall starts at 0.

            AP = the sum, over the thresholds, of
                 (recall here - recall at the threshold before) x precision here

        >>> average_precision(np.array([0, 1, 1, 0]), np.array([0.6, 0.9, 0.3, 0.3]))
        0.75

        What is graded:
        - y_true and y_score are 1-D NumPy arrays of the same length: two samples, or
          a few hundred, in any order. Plain loops are fast enough, but iterrows()
          inside another loop may run out of time.
        - The positive label is 1. The negative label is either 0 or -1. Both occur.
        - A higher score means more likely positive. Scores may be any numbers, negative
          ones too. They may be equal; if they differ at all, they are not tied.
        - Samples with equal scores are flagged together, in one step.
        - Use each precision as it is: no trapezoids, and no interpolation.
        - Return a number from 0 to 1, not a percentage. Do not round it.
        - Compute it yourself: calling sklearn.metrics while the function runs is
          forbidden. Checking yourself with it outside the function is fine.
        """
        order = np.argsort(-y_score, kind="stable")
        ranked = y_score[order]
        tp = np.cumsum(y_true[order] == 1)
        steps = np.unique(-ranked, return_index=True)[1]
        prec = tp[steps] / (steps + 1)
        rec = tp[steps] / tp[-1]
        return float(np.diff(rec, prepend=0.0) @ prec)

- exercise: average_precision
  fault: Series.diff leaves NaN for the first threshold and sum skips it, so the first step up from recall 0 is lost.
  lines: [10]
  code: |
    import numpy as np
    import pandas as pd


    def average_precision(y_true: np.ndarray, y_score: np.ndarray) -> float:
        df = pd.DataFrame({"score": y_score, "pos": y_true == 1})
        table = df.groupby("score")["pos"].agg(["sum", "count"]).sort_index(ascending=False).cumsum()
        precision = table["sum"] / table["count"]
        recall = table["sum"] / df["pos"].sum()
        gain = recall.diff()
        return float((gain * precision).sum())

- exercise: averaged_f1
  fault: The test `average == "macro" or "weighted"` is always true, so micro gets the weighted average.
  lines: [24]
  code: |
    import numpy as np


    def averaged_f1(y_true: np.ndarray, y_pred: np.ndarray, average: str) -> float:
        classes = set(y_true) | set(y_pred)
        all_tp, all_fp, all_fn = 0, 0, 0
        weighted_total = 0
        total_weight = 0
        for current in classes:
            tp, fp, fn = 0, 0, 0
            for actual, guess in zip(y_true, y_pred):
                if actual == current and guess == current:
                    tp += 1
                elif guess == current:
                    fp += 1
                elif actual == current:
                    fn += 1
            weight = 1 if average == "macro" else tp + fn
            weighted_total += weight * 2 * tp / (2 * tp + fp + fn)
            total_weight += weight
            all_tp += tp
            all_fp += fp
            all_fn += fn
        if average == "macro" or "weighted":
            return weighted_total / total_weight
        return 2 * all_tp / (2 * all_tp + all_fp + all_fn)

- exercise: averaged_f1
  fault: The three counters are one and the same dict, through a chained assignment.
  lines: [6]
  code: |
    import numpy as np


    def averaged_f1(y_true: np.ndarray, y_pred: np.ndarray, average: str) -> float:
        labels = sorted(set(list(y_true) + list(y_pred)))
        tp = fp = fn = {}
        for label in labels:
            tp[label] = 0
            fp[label] = 0
            fn[label] = 0
        for i in range(len(y_true)):
            if y_true[i] == y_pred[i]:
                tp[y_true[i]] += 1
            else:
                fp[y_pred[i]] += 1
                fn[y_true[i]] += 1

        if average == "micro":
            hits = sum(tp.values())
            return 2 * hits / (2 * hits + sum(fp.values()) + sum(fn.values()))
        result = 0
        for label in labels:
            class_f1 = 2 * tp[label] / (2 * tp[label] + fp[label] + fn[label])
            if average == "macro":
                result += class_f1 / len(labels)
            else:
                result += class_f1 * (tp[label] + fn[label]) / len(y_true)
        return result

- exercise: averaged_f1
  fault: The weights are the column sums of the confusion matrix, the predicted counts, not the counts in y_true.
  lines: [12]
  code: |
    import numpy as np


    def averaged_f1(y_true: np.ndarray, y_pred: np.ndarray, average: str) -> float:
        labels, codes = np.unique(np.concatenate([y_true, y_pred]), return_inverse=True)
        t, p = np.split(codes, 2)
        k = labels.size
        cm = np.bincount(t * k + p, minlength=k * k).reshape(k, k)
        if average == "micro":
            return float(np.trace(cm) / cm.sum())
        per_class = 2 * np.diag(cm) / (cm.sum(axis=0) + cm.sum(axis=1))
        weights = cm.sum(axis=0) if average == "weighted" else None
        return float(np.average(per_class, weights=weights))

- exercise: averaged_f1
  fault: The classes are taken from the Counter of hits, so a class with no true positives drops out of the macro mean.
  lines: [36]
  code: |
    from collections import Counter

    import numpy as np


    def averaged_f1(y_true: np.ndarray, y_pred: np.ndarray, average: str) -> float:
        """Return one F1 for many classes: their macro, micro or weighted average.

        Take each class in turn as positive and all the others as negative. That gives
        it a TP, an FP, an FN and an F1 = 2 TP / (2 TP + FP + FN).

            "macro"      the plain mean of the classes' F1
            "weighted"   their mean, each weighted by the class's count in y_true
            "micro"      one F1, from TP, FP and FN each summed over the classes

        >>> y_true, y_pred = np.array([0, 0, 0, 1, 2]), np.array([0, 0, 0, 0, 0])
        >>> [averaged_f1(y_true, y_pred, each) for each in ("macro", "weighted", "micro")]
        [0.25, 0.45, 0.6]

        What is graded:
        - y_true and y_pred are 1-D NumPy arrays of the same length: one sample, or
          several hundred.
        - There may be one class, two or many. Labels may be any whole numbers,
          negative ones too, or strings. A class may occur in only one of the arrays.
        - average is "macro", "micro" or "weighted".
        - The classes are those that occur in either array. One with no true positives
          has an F1 of 0.0 and still counts; any ratio of 0/0 counts as 0.0.
        - Return a number from 0 to 1, not a percentage. Do not round it.
        - Compute it yourself: calling sklearn.metrics while the function runs is
          forbidden. Checking yourself with it outside the function is fine.
        """
        actual, predicted = Counter(y_true), Counter(y_pred)
        hits = Counter(t for t, p in zip(y_true, y_pred) if t == p)
        if not hits:
            return 0.0
        scores = {c: 2 * hits[c] / (actual[c] + predicted[c]) for c in hits}
        results = {
            "macro": sum(scores.values()) / len(scores),
            "weighted": sum(s * actual[c] for c, s in scores.items()) / len(y_true),
            "micro": sum(hits.values()) / len(y_true),
        }
        return results[average]

- exercise: balanced_accuracy
  fault: The count of right predictions is set to 0 once, before the class loop, so it carries over from class to class.
  lines: [6, 7, 8]
  code: |
    import numpy as np


    def balanced_accuracy(y_true: np.ndarray, y_pred: np.ndarray) -> float:
        recalls = []
        got_right = 0
        for label in np.unique(y_true):
            class_size = 0
            for i in range(len(y_true)):
                if y_true[i] == label:
                    class_size += 1
                    if y_pred[i] == label:
                        got_right += 1
            recalls.append(got_right / class_size)
        return sum(recalls) / len(recalls)

- exercise: balanced_accuracy
  fault: A class that is never predicted rightly has no entry in the dict of hits, so looking it up raises KeyError.
  lines: [14]
  code: |
    import numpy as np


    def balanced_accuracy(y_true: np.ndarray, y_pred: np.ndarray) -> float:
        samples_per_class = {}
        hits_per_class = {}
        for truth, prediction in zip(y_true, y_pred):
            samples_per_class[truth] = samples_per_class.get(truth, 0) + 1
            if truth == prediction:
                hits_per_class[truth] = hits_per_class.get(truth, 0) + 1

        sum_of_recalls = 0
        for name in samples_per_class:
            sum_of_recalls += hits_per_class[name] / samples_per_class[name]
        return sum_of_recalls / len(samples_per_class)

- exercise: balanced_accuracy
  fault: It takes the diagonal of a crosstab whose columns are not aligned with its rows when a class is in only one
    array.
  lines: [7, 6]
  code: |
    import numpy as np
    import pandas as pd


    def balanced_accuracy(y_true: np.ndarray, y_pred: np.ndarray) -> float:
        rates = pd.crosstab(y_true, y_pred, normalize="index")
        recalls = np.diag(rates)
        return float(recalls.mean())

- exercise: balanced_accuracy
  fault: Each sample is weighted by the size of its class, not by the inverse of that size.
  lines: [6]
  code: |
    import numpy as np


    def balanced_accuracy(y_true: np.ndarray, y_pred: np.ndarray) -> float:
        _, inverse, counts = np.unique(y_true, return_inverse=True, return_counts=True)
        sample_weight = counts[inverse] / len(y_true)
        correct = (y_true == y_pred).astype(float)
        return float(np.average(correct, weights=sample_weight))

- exercise: baseline_accuracy
  fault: max over the dict gives the greatest label, not the commonest one.
  lines: [29]
  code: |
    import numpy as np


    def baseline_accuracy(y_true: np.ndarray) -> float:
        """Return the accuracy of always predicting the commonest class.

            baseline accuracy = samples in the commonest class / all samples

        This is the accuracy that takes no skill. A model that finds a rare class can
        score less, and still be far more useful.

        >>> baseline_accuracy(np.array([0, 0, 1, 0]))
        0.75

        What is graded:
        - y_true is a 1-D NumPy array: one sample, or several hundred.
        - There may be one class, two or many. Labels may be any whole numbers,
          negative ones too, or strings. Classes may tie for commonest.
        - Return a number from 0 to 1, not a percentage. Do not round it.
        - Compute it yourself: calling sklearn.metrics while the function runs is
          forbidden. Checking yourself with it outside the function is fine.
        """
        tally = {}
        for label in y_true:
            if label in tally:
                tally[label] += 1
            else:
                tally[label] = 1
        commonest_label = max(tally)
        return tally[commonest_label] / len(y_true)

- exercise: baseline_accuracy
  fault: A run is compared with the longest only when the label changes, so the last class in sorted order is never
    considered.
  lines: [15, 12, 13]
  code: |
    import numpy as np


    def baseline_accuracy(y_true: np.ndarray) -> float:
        ordered = sorted(y_true)
        longest_run = 1
        current_run = 1
        for i in range(1, len(ordered)):
            if ordered[i] == ordered[i - 1]:
                current_run += 1
            else:
                if current_run > longest_run:
                    longest_run = current_run
                current_run = 1
        return longest_run / len(ordered)

- exercise: baseline_accuracy
  fault: value_counts()[0] looks up the label 0 rather than the first row, so it gives class 0's share or raises KeyError.
  lines: [7]
  code: |
    import numpy as np
    import pandas as pd


    def baseline_accuracy(y_true: np.ndarray) -> float:
        shares = pd.Series(y_true).value_counts(normalize=True)
        return float(shares[0])

- exercise: baseline_accuracy
  fault: itertools.groupby is given unsorted labels, so it measures runs of neighbours and not whole classes.
  lines: [8, 7]
  code: |
    from itertools import groupby

    import numpy as np


    def baseline_accuracy(y_true: np.ndarray) -> float:
        labels = y_true.tolist()
        sizes = [sum(1 for _ in members) for _, members in groupby(labels)]
        return max(sizes) / len(labels)

- exercise: best_threshold
  fault: The lowest cost starts at 9999, which real costs can exceed at every threshold, and then None is returned.
  lines: [5]
  code: |
    import numpy as np


    def best_threshold(y_true: np.ndarray, y_score: np.ndarray, fp_cost: int, fn_cost: int) -> float:
        lowest_cost = 9999
        winner = None
        for candidate in sorted(y_score):
            cost = 0
            for label, score in zip(y_true, y_score):
                if score >= candidate and label != 1:
                    cost += fp_cost
                if score < candidate and label == 1:
                    cost += fn_cost
            if cost <= lowest_cost:
                lowest_cost = cost
                winner = candidate
        return winner

- exercise: best_threshold
  fault: The position of the least cost among the sorted thresholds is used to index the unsorted y_score.
  lines: [48]
  code: |
    import numpy as np


    def count_mistakes(y_true, y_score, threshold):
        false_positives = 0
        false_negatives = 0
        for i in range(len(y_true)):
            flagged = y_score[i] >= threshold
            if flagged and y_true[i] != 1:
                false_positives += 1
            elif not flagged and y_true[i] == 1:
                false_negatives += 1
        return false_positives, false_negatives


    def best_threshold(y_true: np.ndarray, y_score: np.ndarray, fp_cost: int, fn_cost: int) -> float:
        """Return the score at which flagging costs least.

        A threshold t flags the samples whose score is t or more.

            cost = fp_cost x false positives + fn_cost x false negatives

        >>> best_threshold(np.array([1, 0, 1, 0]), np.array([0.9, 0.7, 0.4, 0.2]), 1, 5)
        0.4

        What is graded:
        - y_true and y_score are 1-D NumPy arrays of the same length: one sample, or
          a few hundred, in any order. Plain loops are fast enough, but iterrows()
          inside another loop may run out of time.
        - The positive label is 1. The negative label is either 0 or -1. Either class
          may be absent.
        - A higher score means more likely positive. Scores may be any numbers, negative
          ones too. They may be equal; if they differ at all, they are not tied.
        - fp_cost and fn_cost are whole numbers from 1 to 1000. Keep the costs whole,
          so that equal costs compare as equal.
        - Return one of the scores in y_score, even if flagging nothing would cost
          less. Do not round it.
        - If several scores cost least, return the highest of them.
        - Compute it yourself: calling sklearn.metrics while the function runs is
          forbidden. Checking yourself with it outside the function is fine.
        """
        thresholds = sorted(set(y_score), reverse=True)
        costs = []
        for threshold in thresholds:
            false_positives, false_negatives = count_mistakes(y_true, y_score, threshold)
            costs.append(fp_cost * false_positives + fn_cost * false_negatives)
        cheapest = costs.index(min(costs))
        return y_score[cheapest]

- exercise: best_threshold
  fault: min over (cost, threshold) tuples breaks ties in favour of the lowest threshold, not the highest.
  lines: [11]
  code: |
    import numpy as np


    def best_threshold(y_true: np.ndarray, y_score: np.ndarray, fp_cost: int, fn_cost: int) -> float:
        pos, neg = y_score[y_true == 1], y_score[y_true != 1]

        def cost(t):
            return fp_cost * int((neg >= t).sum()) + fn_cost * int((pos < t).sum())

        candidates = [(cost(t), t) for t in np.unique(y_score)]
        _, best = min(candidates)
        return float(best)

- exercise: best_threshold
  fault: It weights the false positive and false negative rates by the costs, where the task asks for the counts.
  lines: [10]
  code: |
    import numpy as np


    def best_threshold(y_true: np.ndarray, y_score: np.ndarray, fp_cost: int, fn_cost: int) -> float:
        grid = np.unique(y_score)[::-1]
        flagged = y_score[None, :] >= grid[:, None]
        is_pos = y_true == 1
        fp = (flagged & ~is_pos).sum(axis=1)
        fn = (~flagged & is_pos).sum(axis=1)
        expected = fp_cost * fp / max((~is_pos).sum(), 1) + fn_cost * fn / max(is_pos.sum(), 1)
        return float(grid[expected.argmin()])

- exercise: bootstrap_interval
  fault: The loop overwrites y_true and y_pred, so each resample is taken from the one before and not from the original
    data.
  lines: [11]
  code: |
    from collections.abc import Callable

    import numpy as np


    def bootstrap_interval(
        metric: Callable[[np.ndarray, np.ndarray], float], y_true: np.ndarray, y_pred: np.ndarray, resamples: np.ndarray
    ) -> tuple[float, float]:
        results = []
        for row in resamples:
            y_true, y_pred = y_true[row], y_pred[row]
            results.append(metric(y_true, y_pred))
        low = np.percentile(results, 2.5)
        high = np.percentile(results, 97.5)
        return low, high

- exercise: bootstrap_interval
  fault: The home-made percentile reads one past the end of the list when there is only one resample.
  lines: [9, 10]
  code: |
    from collections.abc import Callable

    import numpy as np


    def find_percentile(sorted_values, fraction):
        place = fraction * (len(sorted_values) - 1)
        below = int(place)
        above = below + 1
        gap = sorted_values[above] - sorted_values[below]
        return sorted_values[below] + gap * (place - below)


    def bootstrap_interval(
        metric: Callable[[np.ndarray, np.ndarray], float], y_true: np.ndarray, y_pred: np.ndarray, resamples: np.ndarray
    ) -> tuple[float, float]:
        metric_values = []
        for positions in resamples:
            true_labels = []
            predicted_labels = []
            for position in positions:
                true_labels.append(y_true[position])
                predicted_labels.append(y_pred[position])
            metric_values.append(metric(np.array(true_labels), np.array(predicted_labels)))
        metric_values.sort()
        return (find_percentile(metric_values, 0.025), find_percentile(metric_values, 0.975))

- exercise: bootstrap_interval
  fault: The buffer for the metric's values copies the integer dtype of resamples, so every value is truncated.
  lines: [36]
  code: |
    from collections.abc import Callable

    import numpy as np


    ALPHA = 0.05


    def bootstrap_interval(
        metric: Callable[[np.ndarray, np.ndarray], float], y_true: np.ndarray, y_pred: np.ndarray, resamples: np.ndarray
    ) -> tuple[float, float]:
        """Return the range that holds the middle 95% of a metric's values over the resamples.

        Each row of resamples lists the positions of the samples in one imagined test set.
        Work out the metric on each of those sets. Return (low, high): the 2.5th and the
        97.5th percentile of those values.

        >>> def errors(y_true, y_pred):
        ...     return np.sum(y_true != y_pred)
        >>> resamples = np.array([[0, 0], [0, 1], [1, 1]])
        >>> bootstrap_interval(errors, np.array([1, 0]), np.array([1, 1]), resamples)
        (0.05, 1.95)

        What is graded:
        - y_true and y_pred are 1-D NumPy arrays of the same length: one sample, or
          several hundred. Labels may be any whole numbers, negative ones too, or strings.
        - metric is a function. Call it as metric(true labels, predicted labels), in that
          order. It returns a number, which may be negative or above 1.
        - resamples is a 2-D array with one row, or several hundred. A row has len(y_true)
          positions, and a sample counts as often as it is listed. Draw none of your own.
        - The percentiles are those of np.percentile with its default method, which
          interpolates between the two nearest values.
        - Return the two numbers as a tuple, a list or an array. Do not round them.
        - Calling sklearn.metrics while the function runs is forbidden.
        """
        stats = np.empty_like(resamples[:, 0])
        for b, idx in enumerate(resamples):
            stats[b] = metric(y_true.take(idx), y_pred.take(idx))
        lo, hi = np.quantile(stats, [ALPHA / 2, 1 - ALPHA / 2])
        return float(lo), float(hi)

- exercise: bootstrap_interval
  fault: Each row is turned into a boolean mask, so a sample listed several times counts only once.
  lines: [12]
  code: |
    from collections.abc import Callable

    import numpy as np


    def bootstrap_interval(
        metric: Callable[[np.ndarray, np.ndarray], float], y_true: np.ndarray, y_pred: np.ndarray, resamples: np.ndarray
    ) -> tuple[float, float]:
        positions = np.arange(y_true.size)

        def evaluate(row):
            chosen = np.isin(positions, row)
            return metric(y_true[chosen], y_pred[chosen])

        values = np.fromiter(map(evaluate, resamples), dtype=float)
        return tuple(np.percentile(values, (2.5, 97.5)))

- exercise: brier_score
  fault: Missing brackets square only the outcome, not its difference from the probability.
  lines: [11]
  code: |
    import numpy as np


    def brier_score(y_true: np.ndarray, y_prob: np.ndarray) -> float:
        total_error = 0
        for i in range(len(y_prob)):
            if y_true[i] == 1:
                outcome = 1
            else:
                outcome = 0
            total_error += y_prob[i] - outcome ** 2
        return total_error / len(y_prob)

- exercise: brier_score
  fault: '`outcome == 0` compares where it should assign, so a label of -1 stays -1.'
  lines: [9]
  code: |
    import numpy as np


    def brier_score(y_true: np.ndarray, y_prob: np.ndarray) -> float:
        squares = []
        for label, probability in zip(y_true, y_prob):
            outcome = label
            if label == -1:
                outcome == 0
            distance = probability - outcome
            squares.append(distance * distance)
        return sum(squares) / len(squares)

- exercise: brier_score
  fault: The guard on the probabilities is strict, so samples at exactly 0 or 1 are left out of the sum.
  lines: [8]
  code: |
    import numpy as np


    def brier_score(y_true: np.ndarray, y_prob: np.ndarray) -> float:
        running_sum = 0.0
        for index, p in enumerate(y_prob):
            # only use valid probabilities
            if 0 < p < 1:
                if y_true[index] == 1:
                    running_sum += (1 - p) ** 2
                else:
                    running_sum += p ** 2
        score = running_sum / len(y_true)
        return score

- exercise: brier_score
  fault: It takes the variance of the residuals, which subtracts their mean, in place of their mean square.
  lines: [27]
  code: |
    import numpy as np


    def brier_score(y_true: np.ndarray, y_prob: np.ndarray) -> float:
        """Return the mean squared distance of the predicted probability from the outcome.

        With p the predicted probability that a sample is positive:

            the outcome is 1 for a positive sample, and 0 for a negative one
            Brier score = the mean of (p - outcome)²

        >>> brier_score(np.array([1, 0]), np.array([0.75, 0.5]))
        0.15625

        What is graded:
        - y_true and y_prob are 1-D NumPy arrays of the same length: one sample, or
          several hundred.
        - The positive label is 1. The negative label is either 0 or -1, and its outcome
          is 0 in both cases. Either class may be absent.
        - Probabilities lie from 0 to 1, and may be exactly 0 or 1.
        - Return a number from 0 to 1. Do not round it.
        - Compute it yourself: calling sklearn.metrics while the function runs is
          forbidden. Checking yourself with it outside the function is fine.
        """
        outcome = np.clip(y_true, 0, 1)
        residuals = y_prob - outcome
        return float(np.var(residuals))

- exercise: class_report
  fault: One dict is reused for every row, so all rows end up with the last class's numbers.
  lines: [14, 26]
  code: |
    import numpy as np
    import pandas as pd


    def safe_divide(top, bottom):
        if bottom == 0:
            return 0.0
        return top / bottom


    def class_report(y_true: np.ndarray, y_pred: np.ndarray) -> pd.DataFrame:
        labels = sorted(set(y_true).union(y_pred))
        rows = []
        row = {}
        for label in labels:
            tp = 0
            for actual, predicted in zip(y_true, y_pred):
                if actual == label and predicted == label:
                    tp += 1
            times_true = list(y_true).count(label)
            times_predicted = list(y_pred).count(label)
            row["precision"] = safe_divide(tp, times_predicted)
            row["recall"] = safe_divide(tp, times_true)
            row["f1"] = safe_divide(2 * tp, times_true + times_predicted)
            row["support"] = times_true
            rows.append(row)
        return pd.DataFrame(rows, index=labels)

- exercise: class_report
  fault: Precision is set only when the class was predicted, so otherwise the previous class's value is reused.
  lines: [19, 8, 20]
  code: |
    import numpy as np
    import pandas as pd


    def class_report(y_true: np.ndarray, y_pred: np.ndarray) -> pd.DataFrame:
        all_labels = np.unique(list(y_true) + list(y_pred))
        table = []
        precision = 0.0
        for name in all_labels:
            tp, fp, fn = 0, 0, 0
            for i in range(len(y_true)):
                if y_pred[i] == name:
                    if y_true[i] == name:
                        tp += 1
                    else:
                        fp += 1
                elif y_true[i] == name:
                    fn += 1
            if tp + fp > 0:
                precision = tp / (tp + fp)
            if tp + fn > 0:
                recall = tp / (tp + fn)
            else:
                recall = 0.0
            f1 = 2 * tp / (2 * tp + fp + fn)
            table.append([precision, recall, f1, tp + fn])
        return pd.DataFrame(table, index=all_labels, columns=["precision", "recall", "f1", "support"])

- exercise: class_report
  fault: The result of fillna is thrown away, so 0/0 stays NaN.
  lines: [20]
  code: |
    import numpy as np
    import pandas as pd


    def class_report(y_true: np.ndarray, y_pred: np.ndarray) -> pd.DataFrame:
        labels = np.union1d(y_true, y_pred)

        def tally(values):
            return pd.Series(values).value_counts().reindex(labels, fill_value=0)

        tp, support, predicted = tally(y_true[y_true == y_pred]), tally(y_true), tally(y_pred)
        report = pd.DataFrame(
            {
                "precision": tp / predicted,
                "recall": tp / support,
                "f1": 2 * tp / (predicted + support),
                "support": support,
            }
        )
        report.fillna(0.0)
        return report

- exercise: class_report
  fault: The labels are sorted by their text, so 10 comes before 2 and -1 before -2.
  lines: [13]
  code: |
    from collections import Counter

    import numpy as np
    import pandas as pd


    COLUMNS = ["precision", "recall", "f1", "support"]


    def class_report(y_true: np.ndarray, y_pred: np.ndarray) -> pd.DataFrame:
        truth, guess = y_true.tolist(), y_pred.tolist()
        pairs, n_true, n_pred = Counter(zip(truth, guess)), Counter(truth), Counter(guess)
        classes = sorted({*truth, *guess}, key=str)
        records = {
            c: (
                pairs[c, c] / (n_pred[c] or 1),
                pairs[c, c] / (n_true[c] or 1),
                2 * pairs[c, c] / (n_true[c] + n_pred[c]),
                n_true[c],
            )
            for c in classes
        }
        return pd.DataFrame.from_dict(records, orient="index", columns=COLUMNS)

- exercise: cohen_kappa
  fault: The chance term is summed over every sample's label, not once for each class.
  lines: [37]
  code: |
    import numpy as np


    def cohen_kappa(y_true: np.ndarray, y_pred: np.ndarray) -> float:
        """Return how far the agreement of two labellings goes beyond chance.

            kappa    = (observed - chance) / (1 - chance)
            observed = the share of samples whose two labels are equal
            chance   = the sum, over the classes, of
                       (the class's share of y_true) x (its share of y_pred)

        >>> cohen_kappa(np.array([0, 0, 1, 1]), np.array([0, 1, 1, 1]))
        0.5

        What is graded:
        - y_true and y_pred are 1-D NumPy arrays of the same length: one sample, or
          several hundred.
        - There may be two classes or many. Labels may be any whole numbers, negative
          ones too, or strings. A class may occur in only one of the arrays, or never
          be agreed on.
        - chance is never 1, so the denominator is never 0.
        - Return a number from -1 to 1, not a percentage. Do not round it.
        - Compute it yourself: calling sklearn.metrics while the function runs is
          forbidden. Checking yourself with it outside the function is fine.
        """
        n = len(y_true)
        true_list = list(y_true)
        pred_list = list(y_pred)

        agreements = 0
        for i in range(n):
            if true_list[i] == pred_list[i]:
                agreements += 1
        observed = agreements / n

        chance = 0
        for label in true_list:
            chance += (true_list.count(label) / n) * (pred_list.count(label) / n)
        return (observed - chance) / (1 - chance)

- exercise: cohen_kappa
  fault: A negative kappa is raised to 0, though the result may go down to -1.
  lines: [18]
  code: |
    import numpy as np


    def share_of(label, labels):
        count = 0
        for item in labels:
            if item == label:
                count += 1
        return count / len(labels)


    def cohen_kappa(y_true: np.ndarray, y_pred: np.ndarray) -> float:
        observed_agreement = share_of(True, y_true == y_pred)
        chance_agreement = 0
        for label in set(y_true):
            chance_agreement += share_of(label, y_true) * share_of(label, y_pred)
        kappa = (observed_agreement - chance_agreement) / (1 - chance_agreement)
        return max(0.0, kappa)

- exercise: cohen_kappa
  fault: The two Counters' values are zipped in order of first appearance, so counts of different classes are multiplied.
  lines: [10]
  code: |
    from collections import Counter

    import numpy as np


    def cohen_kappa(y_true: np.ndarray, y_pred: np.ndarray) -> float:
        n = len(y_true)
        left, right = Counter(y_true), Counter(y_pred)
        p_o = np.count_nonzero(y_true == y_pred) / n
        p_e = sum(a * b for a, b in zip(left.values(), right.values())) / n**2
        return (p_o - p_e) / (1 - p_e)

- exercise: cohen_kappa
  fault: The disagreement weights are the distances between class positions, which gives linearly weighted kappa with
    three or more classes.
  lines: [11]
  code: |
    import numpy as np


    def cohen_kappa(y_true: np.ndarray, y_pred: np.ndarray) -> float:
        classes = np.union1d(y_true, y_pred)
        a = (y_true[:, None] == classes).astype(float)
        b = (y_pred[:, None] == classes).astype(float)
        joint = a.T @ b / len(y_true)
        independent = np.outer(a.mean(axis=0), b.mean(axis=0))
        i, j = np.indices(joint.shape)
        disagree = np.abs(i - j)
        return float(1 - (disagree * joint).sum() / (disagree * independent).sum())

- exercise: confusion_counts
  fault: The second test is an `if` and not an `elif`, so every true positive also falls into the else and counts as
    a true negative.
  lines: [12, 16, 17]
  code: |
    import numpy as np


    def confusion_counts(y_true: np.ndarray, y_pred: np.ndarray) -> dict[str, int]:
        tp = 0
        fp = 0
        fn = 0
        tn = 0
        for ill, told in zip(y_true, y_pred):
            if ill == 1 and told == 1:
                tp += 1
            if ill != 1 and told == 1:
                fp += 1
            elif ill == 1 and told != 1:
                fn += 1
            else:
                tn += 1
        return {"tp": tp, "fp": fp, "fn": fn, "tn": tn}

- exercise: confusion_counts
  fault: The p or n of the key is taken from the true label rather than the prediction, which swaps fp and fn.
  lines: [31]
  code: |
    import numpy as np


    def confusion_counts(y_true: np.ndarray, y_pred: np.ndarray) -> dict[str, int]:
        """Count the true and false positives and negatives.

        "Positive" or "negative" is what was predicted. "True" or "false" is whether
        the prediction was right. For a test that looks for an illness:

            tp   ill, and told ill           fp   healthy, but told ill
            fn   ill, but told healthy       tn   healthy, and told healthy

        >>> confusion_counts(np.array([1, 1, 1, 0]), np.array([1, 0, 0, 0]))
        {'tp': 1, 'fp': 0, 'fn': 2, 'tn': 1}

        What is graded:
        - y_true and y_pred are 1-D NumPy arrays of the same length: one sample, or
          several hundred.
        - The positive label is 1. The negative label is either 0 or -1. Either class
          may be absent from either array.
        - Return a dict with exactly these four keys, even where a count is 0.
        - Compute it yourself: calling sklearn.metrics while the function runs is
          forbidden. Checking yourself with it outside the function is fine.
        """
        counts = {"tp": 0, "fp": 0, "fn": 0, "tn": 0}
        for i in range(len(y_true)):
            if y_true[i] == y_pred[i]:
                first_letter = "t"
            else:
                first_letter = "f"
            if y_true[i] == 1:
                second_letter = "p"
            else:
                second_letter = "n"
            counts[first_letter + second_letter] += 1
        return counts

- exercise: confusion_counts
  fault: The result is a module-level dict that is never copied, so counts pile up from one call to the next.
  lines: [8]
  code: |
    import numpy as np


    EMPTY_COUNTS = {"tp": 0, "fp": 0, "fn": 0, "tn": 0}


    def confusion_counts(y_true: np.ndarray, y_pred: np.ndarray) -> dict[str, int]:
        result = EMPTY_COUNTS
        for real, guess in zip(y_true, y_pred):
            if guess == 1:
                if real == 1:
                    result["tp"] += 1
                else:
                    result["fp"] += 1
            else:
                if real == 1:
                    result["fn"] += 1
                else:
                    result["tn"] += 1
        return result

- exercise: confusion_counts
  fault: bincount has no minlength, so with no true positives there are fewer than four counts to unpack.
  lines: [6]
  code: |
    import numpy as np


    def confusion_counts(y_true: np.ndarray, y_pred: np.ndarray) -> dict[str, int]:
        cell = 2 * (y_true == 1) + (y_pred == 1)
        tn, fp, fn, tp = np.bincount(cell).tolist()
        return dict(tp=tp, fp=fp, fn=fn, tn=tn)

- exercise: confusion_matrix
  fault: The same list of zeros is appended for every row, so all the rows are one list.
  lines: [9, 6]
  code: |
    import numpy as np


    def confusion_matrix(y_true: np.ndarray, y_pred: np.ndarray) -> np.ndarray:
        labels = sorted(set(y_true) | set(y_pred))
        empty_row = [0] * len(labels)
        matrix = []
        for label in labels:
            matrix.append(empty_row)
        for actual, predicted in zip(y_true, y_pred):
            row_number = labels.index(actual)
            column_number = labels.index(predicted)
            matrix[row_number][column_number] += 1
        return matrix

- exercise: confusion_matrix
  fault: '`y_true + y_pred` adds the arrays element by element instead of joining them, so the labels are wrong.'
  lines: [5]
  code: |
    import numpy as np


    def confusion_matrix(y_true: np.ndarray, y_pred: np.ndarray) -> np.ndarray:
        every_label = y_true + y_pred
        classes = sorted(set(every_label))
        table = []
        for true_class in classes:
            row = []
            for predicted_class in classes:
                count = 0
                for i in range(len(y_true)):
                    if y_true[i] == true_class and y_pred[i] == predicted_class:
                        count += 1
                row.append(count)
            table.append(row)
        return np.array(table)

- exercise: confusion_matrix
  fault: The product of two boolean one-hot matrices is boolean, so every count is capped at 1.
  lines: [5, 32]
  code: |
    import numpy as np


    def one_hot(values, classes):
        return values[:, np.newaxis] == classes


    def confusion_matrix(y_true: np.ndarray, y_pred: np.ndarray) -> np.ndarray:
        """Count how often each class is predicted as each class.

            matrix[i][j] = samples whose true label is the i-th and whose
                           predicted label is the j-th

        >>> confusion_matrix(np.array([0, 0, 1, 2]), np.array([0, 1, 1, 1]))
        array([[1, 1, 0],
               [0, 1, 0],
               [0, 1, 0]])

        What is graded:
        - y_true and y_pred are 1-D NumPy arrays of the same length: one sample, or
          several hundred.
        - There may be one class, two or many. Labels may be any whole numbers,
          negative ones too, or strings. A class may occur in only one of the arrays.
        - Rows are true labels and columns are predicted ones. Both run over the K
          labels that occur in either array, sorted in increasing order.
        - Return a K x K table of counts: an array, nested lists or a DataFrame. With
          one label it is 1 x 1. A count may be in the hundreds.
        - Compute it yourself: calling sklearn.metrics while the function runs is
          forbidden. Checking yourself with it outside the function is fine.
        """
        classes = np.unique(np.r_[y_true, y_pred])
        cm = one_hot(y_true, classes).T @ one_hot(y_pred, classes)
        return cm.astype(int)

- exercise: confusion_matrix
  fault: histogram2d gets no fixed range, so it stretches each axis over the codes that occur and misplaces counts when
    an end class is missing from one array.
  lines: [8]
  code: |
    import numpy as np


    def confusion_matrix(y_true: np.ndarray, y_pred: np.ndarray) -> np.ndarray:
        labels = np.union1d(y_true, y_pred)
        rows = np.searchsorted(labels, y_true)
        cols = np.searchsorted(labels, y_pred)
        hist, _, _ = np.histogram2d(rows, cols, bins=len(labels))
        return hist.astype(np.int64)

- exercise: error_rate
  fault: '`=+ 1` sets the counter to 1 where `+= 1` would add to it.'
  lines: [10]
  code: |
    import numpy as np


    def error_rate(y_true: np.ndarray, y_pred: np.ndarray) -> float:
        mistakes = 0
        predictions_seen = 0
        for correct_answer, model_answer in zip(y_true, y_pred):
            predictions_seen += 1
            if correct_answer != model_answer:
                mistakes =+ 1
        return mistakes / predictions_seen

- exercise: error_rate
  fault: It tests whether the prediction occurs anywhere in y_true, not whether it equals this sample's label.
  lines: [7]
  code: |
    import numpy as np


    def error_rate(y_true: np.ndarray, y_pred: np.ndarray) -> float:
        wrong_predictions = []
        for i in range(len(y_pred)):
            if y_pred[i] not in y_true:
                wrong_predictions.append(y_pred[i])
        rate = len(wrong_predictions) / len(y_pred)
        return rate

- exercise: error_rate
  fault: Missing brackets divide only the count of right predictions by the total.
  lines: [12]
  code: |
    import numpy as np


    def error_rate(y_true: np.ndarray, y_pred: np.ndarray) -> float:
        total = len(y_true)
        right = 0
        index = 0
        while index < total:
            if y_true[index] == y_pred[index]:
                right = right + 1
            index = index + 1
        return total - right / total

- exercise: error_rate
  fault: The predictions are cast to y_true's dtype, which cuts longer strings short and can make a wrong label equal
    a right one.
  lines: [22]
  code: |
    import numpy as np


    def error_rate(y_true: np.ndarray, y_pred: np.ndarray) -> float:
        """Return the share of predictions that are wrong.

            error rate = wrong predictions / all predictions = 1 - accuracy

        >>> error_rate(np.array([0, 1, 1, 0]), np.array([0, 1, 0, 0]))
        0.25

        What is graded:
        - y_true and y_pred are 1-D NumPy arrays of the same length: one sample, or
          several hundred.
        - There may be one class, two or many. Labels may be any whole numbers,
          negative ones too, or strings. A class may occur in only one of the arrays.
        - Return a number from 0 to 1, not a percentage. Do not round it.
        - Compute it yourself: calling sklearn.metrics while the function runs is
          forbidden. Checking yourself with it outside the function is fine.
        """
        truth = np.asarray(y_true).ravel()
        guess = np.asarray(y_pred, dtype=truth.dtype).ravel()
        return float(np.not_equal(truth, guess).mean())

- exercise: f1
  fault: The harmonic mean is taken through reciprocals and guarded only for empty denominators, so it divides by zero
    when there are errors of both kinds and no true positive.
  lines: [15, 19]
  code: |
    import numpy as np


    def f1(y_true: np.ndarray, y_pred: np.ndarray) -> float:
        true_pos = 0
        false_pos = 0
        false_neg = 0
        for a, b in zip(y_true, y_pred):
            if a == 1 and b == 1:
                true_pos += 1
            elif b == 1:
                false_pos += 1
            elif a == 1:
                false_neg += 1
        if true_pos + false_pos == 0 or true_pos + false_neg == 0:
            return 0.0
        p = true_pos / (true_pos + false_pos)
        r = true_pos / (true_pos + false_neg)
        return 2 / (1 / p + 1 / r)

- exercise: f1
  fault: Recall calls the helper with the same argument order as precision, so F1 comes out as the precision.
  lines: [19]
  code: |
    import numpy as np


    def share_confirmed(claims, checks):
        claimed = 0
        confirmed = 0
        for i in range(len(claims)):
            if claims[i] == 1:
                claimed += 1
                if checks[i] == 1:
                    confirmed += 1
        if claimed == 0:
            return 0.0
        return confirmed / claimed


    def f1(y_true: np.ndarray, y_pred: np.ndarray) -> float:
        my_precision = share_confirmed(y_pred, y_true)
        my_recall = share_confirmed(y_pred, y_true)
        if my_precision + my_recall == 0:
            return 0.0
        return 2 * my_precision * my_recall / (my_precision + my_recall)

- exercise: f1
  fault: The Dice denominator adds two boolean arrays, which is a logical or, so true positives are counted once and
    not twice.
  lines: [7]
  code: |
    import numpy as np


    def f1(y_true: np.ndarray, y_pred: np.ndarray) -> float:
        t, p = y_true == 1, y_pred == 1
        overlap = np.sum(t * p)
        size = np.sum(t + p)
        return float(2 * overlap / size) if size else 0.0

- exercise: f1
  fault: It relies on ZeroDivisionError for 0/0, but NumPy integers give nan and do not raise.
  lines: [9, 8, 10]
  code: |
    import numpy as np


    def f1(y_true: np.ndarray, y_pred: np.ndarray) -> float:
        outcomes = np.column_stack([y_true == 1, y_pred == 1])
        tp = outcomes.all(axis=1).sum()
        n_actual, n_flagged = outcomes.sum(axis=0)
        try:
            return float(2 * tp / (n_actual + n_flagged))
        except ZeroDivisionError:
            return 0.0

- exercise: fbeta
  fault: beta is doubled with `* 2` where it should be squared.
  lines: [33]
  code: |
    import numpy as np


    def fbeta(y_true: np.ndarray, y_pred: np.ndarray, beta: float) -> float:
        """Return the F-score in which recall R has beta^2 times the weight of precision P.

            F = (1 + beta^2) P R / (beta^2 P + R)

        You may use your own precision and recall: `from precision import precision`.

        >>> fbeta(np.array([1, 1, 1, 1]), np.array([1, 0, 0, 0]), 0.5)
        0.625

        What is graded:
        - y_true and y_pred are 1-D NumPy arrays of the same length: one sample, or
          several hundred.
        - The positive label is 1. The negative label is either 0 or -1. Either class
          may be absent from either array.
        - beta is a number from 0.25 to 4.
        - Any ratio of 0/0 counts as 0.0: in P, in R, and in the formula above.
        - Return a number from 0 to 1, not a percentage. Do not round it.
        - Compute it yourself: calling sklearn.metrics while the function runs is
          forbidden. Checking yourself with it outside the function is fine.
        """
        hits = 0
        for i in range(len(y_true)):
            if y_true[i] == 1 and y_pred[i] == 1:
                hits += 1
        if hits == 0:
            return 0.0
        precision_value = hits / list(y_pred).count(1)
        recall_value = hits / list(y_true).count(1)
        weight = beta * 2
        top = (1 + weight) * precision_value * recall_value
        bottom = weight * precision_value + recall_value
        return top / bottom

- exercise: fbeta
  fault: The helper returns tp, fp, fn but the caller unpacks tp, fn, fp, which swaps precision and recall.
  lines: [17, 13]
  code: |
    import numpy as np


    def get_counts(y_true, y_pred):
        tp = fp = fn = 0
        for actual, predicted in zip(y_true, y_pred):
            if predicted == 1 and actual == 1:
                tp = tp + 1
            if predicted == 1 and actual != 1:
                fp = fp + 1
            if predicted != 1 and actual == 1:
                fn = fn + 1
        return tp, fp, fn


    def fbeta(y_true: np.ndarray, y_pred: np.ndarray, beta: float) -> float:
        tp, fn, fp = get_counts(y_true, y_pred)
        if tp == 0:
            return 0.0
        P = tp / (tp + fp)
        R = tp / (tp + fn)
        return (1 + beta**2) * P * R / (beta**2 * P + R)

- exercise: fbeta
  fault: In the count form of the formula, TP in the denominator lacks its factor 1 + beta squared.
  lines: [10]
  code: |
    from collections import Counter

    import numpy as np


    def fbeta(y_true: np.ndarray, y_pred: np.ndarray, beta: float) -> float:
        cells = Counter(zip(y_true == 1, y_pred == 1))
        tp, fn, fp = cells[True, True], cells[True, False], cells[False, True]
        b2 = beta * beta
        denom = tp + b2 * fn + fp
        return (1 + b2) * tp / denom if denom else 0.0

- exercise: fbeta
  fault: flatnonzero takes every label that is not 0 as positive, so -1 counts as positive.
  lines: [5]
  code: |
    import numpy as np


    def fbeta(y_true: np.ndarray, y_pred: np.ndarray, beta: float) -> float:
        relevant, retrieved = (np.flatnonzero(a) for a in (y_true, y_pred))
        common = np.intersect1d(relevant, retrieved).size
        if not common:
            return 0.0
        inverse_scores = [retrieved.size / common, relevant.size / common]
        return float(1 / np.average(inverse_scores, weights=[1, beta**2]))

- exercise: log_loss
  fault: A negative sample costs -(1 - ln p), with the subtraction outside the logarithm, and not -ln(1 - p).
  lines: [13]
  code: |
    import math

    import numpy as np


    def log_loss(y_true: np.ndarray, y_prob: np.ndarray) -> float:
        costs = []
        for i in range(len(y_true)):
            p = y_prob[i]
            if y_true[i] == 1:
                surprise = -math.log(p)
            else:
                surprise = -(1 - math.log(p))
            costs.append(surprise)
        return sum(costs) / len(costs)

- exercise: log_loss
  fault: It multiplies all the probabilities before taking one logarithm, and the product underflows to 0 on several
    hundred poor predictions.
  lines: [33, 34]
  code: |
    import math

    import numpy as np


    def log_loss(y_true: np.ndarray, y_prob: np.ndarray) -> float:
        """Return the mean surprise at the true labels, given the predicted probabilities.

        With p the predicted probability that a sample is positive:

            a positive sample costs -ln(p), and a negative one -ln(1 - p)
            log loss = the mean of those costs

        >>> round(log_loss(np.array([1, 0]), np.array([0.8, 0.4])), 3)
        0.367

        What is graded:
        - y_true and y_prob are 1-D NumPy arrays of the same length: one sample, or
          several hundred.
        - The positive label is 1. The negative label is either 0 or -1. Either class
          may be absent.
        - Probabilities lie from 0.001 to 0.999, so they need no clipping and no epsilon.
          If you use one all the same, keep it to 1e-6 or less.
        - Use the natural logarithm.
        - Return a positive number, which may be above 1. Do not round it.
        - Compute it yourself: calling sklearn.metrics while the function runs is
          forbidden. Checking yourself with it outside the function is fine.
        """
        likelihood = 1.0
        for label, probability in zip(y_true, y_prob):
            if label != 1:
                probability = 1 - probability
            likelihood = likelihood * probability
        return -math.log(likelihood) / len(y_true)

- exercise: log_loss
  fault: The sum is divided by the last loop index, which is one less than the number of samples.
  lines: [13]
  code: |
    from math import log

    import numpy as np


    def log_loss(y_true: np.ndarray, y_prob: np.ndarray) -> float:
        total_cost = 0.0
        for sample_number, chance in enumerate(y_prob):
            if y_true[sample_number] == 1:
                total_cost -= log(chance)
            else:
                total_cost -= log(1 - chance)
        mean_cost = total_cost / sample_number
        return mean_cost

- exercise: log_loss
  fault: The labels are used as column positions, so -1 picks the last column, the positive class's probability.
  lines: [7]
  code: |
    import numpy as np


    def log_loss(y_true: np.ndarray, y_prob: np.ndarray) -> float:
        proba = np.stack([1 - y_prob, y_prob], axis=1)
        log_proba = np.log(np.clip(proba, 1e-15, None))
        picked = log_proba[np.arange(len(y_true)), y_true]
        return float(-picked.mean())

- exercise: majority_classifier
  fault: The counts are created in __init__ and not cleared in fit, so fitting again adds to the old counts.
  lines: [11, 6, 9]
  code: |
    import numpy as np


    class MajorityClassifier:
        def __init__(self):
            self.label_counts = {}
            self.answer = None

        def fit(self, X: np.ndarray, y: np.ndarray) -> "MajorityClassifier":
            for label in y:
                self.label_counts[label] = self.label_counts.get(label, 0) + 1
            highest = max(self.label_counts.values())
            winners = []
            for label in self.label_counts:
                if self.label_counts[label] == highest:
                    winners.append(label)
            self.answer = min(winners)
            return self

        def predict(self, X: np.ndarray) -> np.ndarray:
            return [self.answer] * len(X)

- exercise: majority_classifier
  fault: The best count so far is never updated, so the greatest label always wins.
  lines: [11, 10]
  code: |
    import numpy as np


    class MajorityClassifier:
        def fit(self, X: np.ndarray, y: np.ndarray) -> "MajorityClassifier":
            labels = list(y)
            best_count = 0
            for label in sorted(set(labels)):
                how_many = labels.count(label)
                if how_many > best_count:
                    self.best_label = label
            return self

        def predict(self, X: np.ndarray) -> np.ndarray:
            predictions = []
            for row in X:
                predictions.append(self.best_label)
            return np.array(predictions)

- exercise: majority_classifier
  fault: The output is made with dtype=type(label), which for strings means one character, so string labels are cut
    short.
  lines: [30]
  code: |
    import numpy as np


    class MajorityClassifier:
        """A model that always predicts the commonest label that it was trained on.

        >>> model = MajorityClassifier().fit(np.zeros((3, 2)), np.array([5, 7, 7]))
        >>> model.predict(np.ones((4, 2)))
        array([7, 7, 7, 7])

        What is graded:
        - MajorityClassifier() takes no arguments. fit is always called before predict.
        - X is a 2-D NumPy array with a row for each sample: one, or several hundred.
          y is a 1-D array with a label for each row.
        - There may be one class, two or many. Labels may be any whole numbers,
          negative ones too, or strings. Of equally common labels, take the least.
        - Fitting again forgets what was learnt before, and fitting one model does not
          change another.
        - Write it yourself: calling sklearn.dummy or sklearn.metrics while a method runs
          is forbidden. Checking yourself with them outside the class is fine.
        """

        def fit(self, X: np.ndarray, y: np.ndarray) -> "MajorityClassifier":
            self.classes_, encoded = np.unique(y, return_inverse=True)
            self.prior_ = np.bincount(encoded) / encoded.size
            return self

        def predict(self, X: np.ndarray) -> np.ndarray:
            label = self.classes_[self.prior_.argmax()]
            out = np.empty(X.shape[0], dtype=type(label))
            out[:] = label
            return out

- exercise: majority_classifier
  fault: Series.mode returns all the tied labels and squeeze keeps them all, so a tie gives too many predictions.
  lines: [7]
  code: |
    import numpy as np
    import pandas as pd


    class MajorityClassifier:
        def fit(self, X: np.ndarray, y: np.ndarray) -> "MajorityClassifier":
            self.mode_ = pd.Series(y).mode().squeeze()
            return self

        def predict(self, X: np.ndarray) -> np.ndarray:
            n_rows, _ = X.shape
            return np.repeat(np.asarray(self.mode_), n_rows)

- exercise: mcc
  fault: '`** 1/2` raises to the power 1 and then halves, instead of taking the square root.'
  lines: [19]
  code: |
    import numpy as np


    def mcc(y_true: np.ndarray, y_pred: np.ndarray) -> float:
        TP, TN, FP, FN = 0, 0, 0, 0
        for actual, predicted in zip(y_true, y_pred):
            if actual == predicted:
                if predicted == 1:
                    TP += 1
                else:
                    TN += 1
            elif predicted == 1:
                FP += 1
            else:
                FN += 1
        under_the_root = (TP + FP) * (TP + FN) * (TN + FP) * (TN + FN)
        if under_the_root == 0:
            return 0.0
        denominator = under_the_root ** 1/2
        return (TP * TN - FP * FN) / denominator

- exercise: mcc
  fault: It returns 0 whenever any one of the four counts is 0, rather than when one of the four sums is.
  lines: [16]
  code: |
    import math

    import numpy as np


    def mcc(y_true: np.ndarray, y_pred: np.ndarray) -> float:
        pairs = []
        for i in range(len(y_true)):
            pairs.append((y_true[i] == 1, y_pred[i] == 1))
        tp = pairs.count((True, True))
        fp = pairs.count((False, True))
        fn = pairs.count((True, False))
        tn = pairs.count((False, False))

        # cannot divide by zero
        if 0 in [tp, fp, fn, tn]:
            return 0.0
        numerator = tp * tn - fp * fn
        return numerator / math.sqrt((tp + fp) * (tp + fn) * (tn + fp) * (tn + fn))

- exercise: mcc
  fault: np.prod multiplies the four margins as 64-bit integers, which overflows on large inputs before the cast to
    float.
  lines: [11]
  code: |
    import numpy as np


    def mcc(y_true: np.ndarray, y_pred: np.ndarray) -> float:
        cm = np.zeros((2, 2), dtype=np.int64)
        np.add.at(cm, ((y_true == 1).astype(int), (y_pred == 1).astype(int)), 1)
        margins = np.concatenate([cm.sum(axis=0), cm.sum(axis=1)])
        if not margins.all():
            return 0.0
        (tn, fp), (fn, tp) = cm
        scale = np.sqrt(float(np.prod(margins)))
        return float((tp * tn - fp * fn) / scale)

- exercise: mcc
  fault: np.cov divides by n - 1 while std divides by n, so the correlation is too large by n / (n - 1).
  lines: [30, 27]
  code: |
    import numpy as np


    def mcc(y_true: np.ndarray, y_pred: np.ndarray) -> float:
        """Return the Matthews correlation coefficient of the predictions and the truth.

                                   TP TN - FP FN
            MCC = -----------------------------------------------
                  sqrt((TP + FP) (TP + FN) (TN + FP) (TN + FN))

        >>> mcc(np.array([1, 1, 1, 0, 0, 0, 0, 0, 0]), np.array([1, 1, 0, 1, 0, 0, 0, 0, 0]))
        0.5

        What is graded:
        - y_true and y_pred are 1-D NumPy arrays of the same length: one sample, or
          more than 100,000. The product under the root can then pass 2**63.
          A plain loop is fast enough for that, but iterrows() may run out of time.
        - The positive label is 1. The negative label is either 0 or -1. Either class
          may be absent from either array.
        - If the denominator is 0, the ratio is 0/0: return 0.0.
        - Return a number from -1 to 1, not a percentage. Do not round it.
        - Compute it yourself: calling sklearn.metrics while the function runs is
          forbidden. Checking yourself with it outside the function is fine.
        """
        t = (y_true == 1).astype(float)
        p = (y_pred == 1).astype(float)
        spread = t.std() * p.std()
        if spread == 0:
            return 0.0
        covariance = np.cov(t, p)[0, 1]
        return float(covariance / spread)

- exercise: precision
  fault: '`a and b == 1` only tests that the true label is not 0, so a true label of -1 counts as a true positive.'
  lines: [8]
  code: |
    import numpy as np


    def precision(y_true: np.ndarray, y_pred: np.ndarray) -> float:
        true_positives = 0
        false_positives = 0
        for i in range(len(y_pred)):
            if y_true[i] and y_pred[i] == 1:
                true_positives += 1
            elif y_pred[i] == 1:
                false_positives += 1
        if true_positives + false_positives == 0:
            return 0.0
        return true_positives / (true_positives + false_positives)

- exercise: precision
  fault: The loop breaks at the first negative prediction where it should skip it and go on.
  lines: [9]
  code: |
    import numpy as np


    def precision(y_true: np.ndarray, y_pred: np.ndarray) -> float:
        flagged = 0
        really_positive = 0
        for truth, guess in zip(y_true, y_pred):
            if guess != 1:
                break
            flagged += 1
            if truth == 1:
                really_positive += 1
        if flagged > 0:
            return really_positive / flagged
        else:
            return 0.0

- exercise: precision
  fault: The check for no predicted positives compares the list itself with 0, so it never fires and 0/0 raises.
  lines: [9]
  code: |
    import numpy as np


    def precision(y_true: np.ndarray, y_pred: np.ndarray) -> float:
        labels_of_flagged = []
        for position, prediction in enumerate(y_pred):
            if prediction == 1:
                labels_of_flagged.append(y_true[position])
        if labels_of_flagged == 0:
            return 0.0
        return labels_of_flagged.count(1) / len(labels_of_flagged)

- exercise: precision
  fault: The guard calls any() on the positions, so it returns 0 when the only flagged sample is at position 0.
  lines: [6]
  code: |
    import numpy as np


    def precision(y_true: np.ndarray, y_pred: np.ndarray) -> float:
        (flagged,) = np.nonzero(y_pred == 1)
        if not flagged.any():
            return 0.0
        return np.count_nonzero(y_true[flagged] == 1) / flagged.size

- exercise: recall
  fault: The else belongs to the outer if, so real negatives are counted as misses and missed positives are not.
  lines: [28, 29]
  code: |
    import numpy as np


    def recall(y_true: np.ndarray, y_pred: np.ndarray) -> float:
        """Return the share of real positives that are predicted positive.

            recall = TP / (TP + FN)

        >>> recall(np.array([1, 0, 0, 0, 1]), np.array([1, 1, 1, 1, 0]))
        0.5

        What is graded:
        - y_true and y_pred are 1-D NumPy arrays of the same length: one sample, or
          several hundred.
        - The positive label is 1. The negative label is either 0 or -1. Either class
          may be absent from either array.
        - If no sample is really positive, the ratio is 0/0: return 0.0.
        - Return a number from 0 to 1, not a percentage. Do not round it.
        - Compute it yourself: calling sklearn.metrics while the function runs is
          forbidden. Checking yourself with it outside the function is fine.
        """
        found = 0
        missed = 0
        for i in range(len(y_true)):
            if y_true[i] == 1:
                if y_pred[i] == 1:
                    found += 1
            else:
                missed += 1
        if found + missed == 0:
            return 0.0
        return found / (found + missed)

- exercise: recall
  fault: list.index always finds the first positive, so only that sample's prediction is ever looked at.
  lines: [9, 11]
  code: |
    import numpy as np


    def recall(y_true: np.ndarray, y_pred: np.ndarray) -> float:
        real_labels = list(y_true)
        if 1 not in real_labels:
            return 0.0
        caught = 0
        for label in real_labels:
            if label == 1:
                where = real_labels.index(label)
                if y_pred[where] == 1:
                    caught += 1
        return caught / real_labels.count(1)

- exercise: recall
  fault: The zip is used up by the first loop, so the second counts no false negatives.
  lines: [5, 13]
  code: |
    import numpy as np


    def recall(y_true: np.ndarray, y_pred: np.ndarray) -> float:
        samples = zip(y_true, y_pred)

        true_positive_count = 0
        for actual, predicted in samples:
            if actual == 1 and predicted == 1:
                true_positive_count += 1

        false_negative_count = 0
        for actual, predicted in samples:
            if actual == 1 and predicted != 1:
                false_negative_count += 1

        if true_positive_count == 0:
            return 0.0
        return true_positive_count / (true_positive_count + false_negative_count)

- exercise: recall
  fault: '`mean or 0.0` does not replace the NaN of an empty selection, because NaN is truthy.'
  lines: [8]
  code: |
    import numpy as np
    import pandas as pd


    def recall(y_true: np.ndarray, y_pred: np.ndarray) -> float:
        frame = pd.DataFrame({"actual": y_true, "predicted": y_pred})
        detected = frame.loc[frame["actual"] == 1, "predicted"].eq(1)
        return float(detected.mean() or 0.0)

- exercise: roc_auc
  fault: The inner loop starts after i, so only pairs in which the positive comes first in the array are counted.
  lines: [8]
  code: |
    import numpy as np


    def roc_auc(y_true: np.ndarray, y_score: np.ndarray) -> float:
        points = 0
        number_of_pairs = 0
        for i in range(len(y_true)):
            for j in range(i + 1, len(y_true)):
                if y_true[i] == 1 and y_true[j] != 1:
                    number_of_pairs += 1
                    if y_score[i] > y_score[j]:
                        points += 1
                    elif y_score[i] == y_score[j]:
                        points += 0.5
        return points / number_of_pairs

- exercise: roc_auc
  fault: The tied pairs are halved with floor division, which loses half a pair when their number is odd.
  lines: [46]
  code: |
    import numpy as np


    def roc_auc(y_true: np.ndarray, y_score: np.ndarray) -> float:
        """Return the area under the ROC curve.

        Join the curve's points with straight lines. Or count pairs of one positive and
        one negative sample, which gives the same number:

            AUC = (pairs in which the positive scores higher + tied pairs / 2) / all pairs

        You may use your own curve: `from roc_curve import roc_curve`.

        >>> roc_auc(np.array([0, 1, 1, 0]), np.array([0.6, 0.9, 0.6, 0.2]))
        0.875

        What is graded:
        - y_true and y_score are 1-D NumPy arrays of the same length: two samples, or
          a few hundred, in any order. Plain loops are fast enough, but iterrows()
          inside another loop may run out of time.
        - The positive label is 1. The negative label is either 0 or -1. Both occur.
        - A higher score means more likely positive. Scores may be any numbers, negative
          ones too. They may be equal; if they differ at all, they are not tied.
        - Return a number from 0 to 1, not a percentage. It may be below 0.5. Do not
          round it.
        - Compute it yourself: calling sklearn.metrics while the function runs is
          forbidden. Checking yourself with it outside the function is fine.
        """
        positive_scores = []
        negative_scores = []
        for label, score in zip(y_true, y_score):
            if label == 1:
                positive_scores.append(score)
            else:
                negative_scores.append(score)

        wins = 0
        ties = 0
        for positive in positive_scores:
            for negative in negative_scores:
                if positive > negative:
                    wins += 1
                if positive == negative:
                    ties += 1
        all_pairs = len(positive_scores) * len(negative_scores)
        return (wins + ties // 2) / all_pairs

- exercise: roc_auc
  fault: The rank-sum formula subtracts n(n - 1)/2, right for ranks from 0, though pandas ranks start at 1.
  lines: [9]
  code: |
    import numpy as np
    import pandas as pd


    def roc_auc(y_true: np.ndarray, y_score: np.ndarray) -> float:
        ranks = pd.Series(y_score).rank(method="average").to_numpy()
        mask = y_true == 1
        n_pos, n_neg = mask.sum(), (~mask).sum()
        u_stat = ranks[mask].sum() - n_pos * (n_pos - 1) / 2
        return float(u_stat / (n_pos * n_neg))

- exercise: roc_auc
  fault: Ties are found with np.isclose, so scores that differ very slightly are treated as tied.
  lines: [6]
  code: |
    import numpy as np


    def roc_auc(y_true: np.ndarray, y_score: np.ndarray) -> float:
        margin = np.subtract.outer(y_score[y_true > 0], y_score[y_true <= 0])
        tied = np.isclose(margin, 0)
        credit = np.where(tied, 0.5, margin > 0)
        return float(credit.mean())

- exercise: roc_curve
  fault: It returns straight after the first threshold, because the return is indented inside the loop.
  lines: [17]
  code: |
    import numpy as np


    def roc_curve(y_true: np.ndarray, y_score: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        all_positives = list(y_true).count(1)
        all_negatives = len(y_true) - all_positives
        fpr = [0.0]
        tpr = [0.0]
        for threshold in reversed(sorted(set(y_score))):
            flagged_labels = []
            for i in range(len(y_score)):
                if y_score[i] >= threshold:
                    flagged_labels.append(y_true[i])
            flagged_positives = flagged_labels.count(1)
            fpr.append((len(flagged_labels) - flagged_positives) / all_negatives)
            tpr.append(flagged_positives / all_positives)
            return fpr, tpr

- exercise: roc_curve
  fault: A threshold of 1.1 is used to get the point (0, 0), which fails when some scores are that high.
  lines: [14]
  code: |
    import numpy as np


    def rate(scores, threshold):
        flagged = 0
        for score in scores:
            if score >= threshold:
                flagged += 1
        return flagged / len(scores)


    def roc_curve(y_true: np.ndarray, y_score: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        thresholds = sorted(set(y_score), reverse=True)
        thresholds.insert(0, 1.1)
        false_positive_rates = []
        true_positive_rates = []
        for threshold in thresholds:
            false_positive_rates.append(rate(y_score[y_true != 1], threshold))
            true_positive_rates.append(rate(y_score[y_true == 1], threshold))
        return np.array(false_positive_rates), np.array(true_positive_rates)

- exercise: roc_curve
  fault: The ends of tied groups are found on the unsorted scores, not the sorted ones.
  lines: [34]
  code: |
    import numpy as np


    def roc_curve(y_true: np.ndarray, y_score: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Return the false and true positive rates at every threshold.

        A threshold t flags the samples whose score is t or more.

            fpr = flagged negatives / all negatives
            tpr = flagged positives / all positives

        >>> fpr, tpr = roc_curve(np.array([0, 1, 1, 0]), np.array([0.6, 0.9, 0.6, 0.2]))
        >>> fpr
        array([0. , 0. , 0.5, 1. ])
        >>> tpr
        array([0. , 0.5, 1. , 1. ])

        What is graded:
        - y_true and y_score are 1-D NumPy arrays of the same length: two samples, or
          a few hundred, in any order. Plain loops are fast enough, but iterrows()
          inside another loop may run out of time.
        - The positive label is 1. The negative label is either 0 or -1. Both occur.
        - A higher score means more likely positive. Scores may be any numbers, negative
          ones too. They may be equal; if they differ at all, they are not tied.
        - The first point is (0, 0). Then comes one point for each distinct score, from
          the highest to the lowest. Add no other point, and drop none.
        - Return the pair (fpr, tpr), as two arrays or two lists, without thresholds.
          The rates run from 0 to 1. Do not round them.
        - Compute it yourself: calling sklearn.metrics while the function runs is
          forbidden. Checking yourself with it outside the function is fine.
        """
        desc = np.argsort(y_score)[::-1]
        hits = (y_true == 1)[desc]
        ends = np.r_[np.flatnonzero(np.diff(y_score)), y_score.size - 1]
        tps = np.r_[0, hits.cumsum()[ends]]
        fps = np.r_[0, (~hits).cumsum()[ends]]
        return fps / fps[-1], tps / tps[-1]

- exercise: roc_curve
  fault: The counts are accumulated from the lowest score and then reversed, where they should be reversed and then
    accumulated.
  lines: [9]
  code: |
    import numpy as np


    def roc_curve(y_true: np.ndarray, y_score: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        levels, level_of = np.unique(y_score, return_inverse=True)

        def curve(mask):
            per_level = np.bincount(level_of[mask], minlength=levels.size)
            reached = per_level.cumsum()[::-1]
            return np.insert(reached, 0, 0) / mask.sum()

        return curve(y_true != 1), curve(y_true == 1)

- exercise: specificity
  fault: The helper's `label == 0 or -1` is always true, so every sample counts as a true negative.
  lines: [5]
  code: |
    import numpy as np


    def is_negative(label):
        if label == 0 or -1:
            return True
        return False


    def specificity(y_true: np.ndarray, y_pred: np.ndarray) -> float:
        true_negatives = 0
        real_negatives = 0
        for i in range(len(y_true)):
            if is_negative(y_true[i]):
                real_negatives += 1
                if is_negative(y_pred[i]):
                    true_negatives += 1
        if real_negatives == 0:
            return 0.0
        return true_negatives / real_negatives

- exercise: specificity
  fault: With no real negatives the false alarm rate is taken as 0, so the result is 1.0 and not 0.0.
  lines: [13, 16]
  code: |
    import numpy as np


    def specificity(y_true: np.ndarray, y_pred: np.ndarray) -> float:
        healthy = 0
        false_alarms = 0
        for condition, result in zip(y_true, y_pred):
            if condition < 1:
                healthy += 1
                if result == 1:
                    false_alarms += 1
        if healthy == 0:
            false_alarm_rate = 0.0
        else:
            false_alarm_rate = false_alarms / healthy
        return 1 - false_alarm_rate

- exercise: specificity
  fault: The least label in y_true is taken as the negative one, which is 1 when all samples are positive.
  lines: [5]
  code: |
    import numpy as np


    def specificity(y_true: np.ndarray, y_pred: np.ndarray) -> float:
        negative_label = min(y_true)
        tn = 0
        fp = 0
        for k in range(len(y_true)):
            if y_true[k] == negative_label and y_pred[k] == negative_label:
                tn = tn + 1
            if y_true[k] == negative_label and y_pred[k] != negative_label:
                fp = fp + 1
        try:
            return tn / (tn + fp)
        except ZeroDivisionError:
            return 0.0

- exercise: specificity
  fault: True negatives are taken as not (actual and flagged), where it should be not (actual or flagged).
  lines: [23]
  code: |
    import numpy as np


    def specificity(y_true: np.ndarray, y_pred: np.ndarray) -> float:
        """Return the share of real negatives that are predicted negative.

            specificity = TN / (TN + FP)

        >>> specificity(np.array([0, 0, 0, 0, 1]), np.array([0, 0, 0, 1, 1]))
        0.75

        What is graded:
        - y_true and y_pred are 1-D NumPy arrays of the same length: one sample, or
          several hundred.
        - The positive label is 1. The negative label is either 0 or -1. Either class
          may be absent from either array.
        - If no sample is really negative, the ratio is 0/0: return 0.0.
        - Return a number from 0 to 1, not a percentage. Do not round it.
        - Compute it yourself: calling sklearn.metrics while the function runs is
          forbidden. Checking yourself with it outside the function is fine.
        """
        actual, flagged = np.equal(y_true, 1), np.equal(y_pred, 1)
        tn = np.count_nonzero(~(actual & flagged))
        fp = np.count_nonzero(~actual & flagged)
        return float(tn / max(tn + fp, 1))

- exercise: stratified_split
  fault: It seeds Python's random module but shuffles with NumPy's, so the same seed gives different splits.
  lines: [7, 17]
  code: |
    import random

    import numpy as np


    def stratified_split(y: np.ndarray, test_size: float, seed: int) -> tuple[np.ndarray, np.ndarray]:
        random.seed(seed)
        positions_by_class = {}
        for position in range(len(y)):
            if y[position] not in positions_by_class:
                positions_by_class[y[position]] = []
            positions_by_class[y[position]].append(position)

        train = []
        test = []
        for positions in positions_by_class.values():
            np.random.shuffle(positions)
            how_many = round(len(positions) * test_size)
            test = test + positions[:how_many]
            train = train + positions[how_many:]
        return train, test

- exercise: stratified_split
  fault: random.choices draws with replacement, so a position can be in the test set more than once.
  lines: [15]
  code: |
    import random

    import numpy as np


    def stratified_split(y: np.ndarray, test_size: float, seed: int) -> tuple[np.ndarray, np.ndarray]:
        random.seed(seed)
        test_positions = []
        for label in sorted(set(y)):
            members = []
            for i, value in enumerate(y):
                if value == label:
                    members.append(i)
            number_for_test = int(test_size * len(members))
            test_positions.extend(random.choices(members, k=number_for_test))
        train_positions = []
        for i in range(len(y)):
            if i not in test_positions:
                train_positions.append(i)
        return train_positions, test_positions

- exercise: stratified_split
  fault: '`if seed` treats a seed of 0 as no seed, so that seed gives a different split each time.'
  lines: [5]
  code: |
    import numpy as np


    def stratified_split(y: np.ndarray, test_size: float, seed: int) -> tuple[np.ndarray, np.ndarray]:
        rng = np.random.default_rng(seed) if seed else np.random.default_rng()
        held_out = np.zeros(y.shape, dtype=bool)
        for cls, size in zip(*np.unique(y, return_counts=True)):
            pool = np.flatnonzero(y == cls)
            held_out[rng.choice(pool, size=int(round(size * test_size)), replace=False)] = True
        return np.flatnonzero(~held_out), np.flatnonzero(held_out)

- exercise: stratified_split
  fault: The shuffled frame's index is reset, so the positions returned refer to the shuffled order and not to y.
  lines: [6]
  code: |
    import numpy as np
    import pandas as pd


    def stratified_split(y: np.ndarray, test_size: float, seed: int) -> tuple[np.ndarray, np.ndarray]:
        df = pd.DataFrame({"label": y}).sample(frac=1, random_state=seed).reset_index(drop=True)
        by_class = df.groupby("label")["label"]
        quota = (by_class.transform("size") * test_size).round()
        in_test = by_class.cumcount() < quota
        return df.index[~in_test].to_numpy(), df.index[in_test].to_numpy()

- exercise: top_k_accuracy
  fault: Each chosen score is struck out by setting it to 0, so with negative scores the same class is chosen again.
  lines: [35]
  code: |
    import numpy as np


    def top_k_accuracy(y_true: np.ndarray, y_score: np.ndarray, k: int = 2) -> float:
        """Return the share of samples whose true class is among the k with the highest scores.

        y_score has a row for each sample and a column for each class, so y_score[i, c] is
        the score that sample i gets for the class c.

        >>> y_true, y_score = np.array([0, 2]), np.array([[0.3, 0.6, 0.1], [0.5, 0.3, 0.2]])
        >>> top_k_accuracy(y_true, y_score)
        0.5
        >>> top_k_accuracy(y_true, y_score, k=3)
        1.0

        What is graded:
        - y_true is a 1-D NumPy array of one sample, or several hundred. y_score is a 2-D
          array with as many rows, and K columns. K is 2 or more.
        - The labels are 0, 1, … K - 1. A class may be absent from y_true.
        - A score may be any number, and a higher one means more likely. No two in a row
          are equal, though they may be very close.
        - k is a whole number from 1 to K. It is given by position, or as k=3, or not at
          all, and is then 2.
        - Return a number from 0 to 1, not a percentage. Do not round it.
        - Compute it yourself: calling sklearn.metrics while the function runs is
          forbidden. Checking yourself with it outside the function is fine.
        """
        successes = 0
        for i in range(len(y_true)):
            scores = list(y_score[i])
            best_classes = []
            for turn in range(k):
                best = scores.index(max(scores))
                best_classes.append(best)
                scores[best] = 0
            if y_true[i] in best_classes:
                successes += 1
        return successes / len(y_true)

- exercise: top_k_accuracy
  fault: The inner loop variable is also called k, so it overwrites the parameter.
  lines: [10]
  code: |
    import numpy as np


    def top_k_accuracy(y_true: np.ndarray, y_score: np.ndarray, k: int = 2) -> float:
        number_of_classes = len(y_score[0])
        in_top = 0
        for i in range(len(y_true)):
            own_score = y_score[i][y_true[i]]
            better_classes = 0
            for k in range(number_of_classes):
                if y_score[i][k] > own_score:
                    better_classes += 1
            if better_classes < k:
                in_top += 1
        return in_top / len(y_true)

- exercise: top_k_accuracy
  fault: The (class, score) pairs are sorted by class number and not by score.
  lines: [10, 9]
  code: |
    import numpy as np


    def top_k_accuracy(y_true: np.ndarray, y_score: np.ndarray, k: int = 2) -> float:
        correct = 0
        for true_class, row in zip(y_true, y_score):
            ranking = []
            for class_number in range(len(row)):
                ranking.append((class_number, row[class_number]))
            ranking.sort(reverse=True)
            for class_number, score in ranking[:k]:
                if class_number == true_class:
                    correct += 1
        return correct / len(y_true)

- exercise: top_k_accuracy
  fault: argpartition is given k as its pivot, which is out of bounds when k equals the number of classes.
  lines: [5]
  code: |
    import numpy as np


    def top_k_accuracy(y_true: np.ndarray, y_score: np.ndarray, k: int = 2) -> float:
        top = np.argpartition(-y_score, k, axis=1)[:, :k]
        found = (top == y_true.reshape(-1, 1)).any(axis=1)
        return float(found.mean())
