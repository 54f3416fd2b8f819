# Wrong attempts with their faulty lines, model-written and model-labelled from the stubs and references alone.

- exercise: accuracy
  fault: The counter is written `=+ 1`, which sets it to 1 instead of adding 1.
  lines: [8]
  code: |
    import numpy as np


    def accuracy(y_true: np.ndarray, y_pred: np.ndarray) -> float:
        number_correct = 0
        for real, guess in zip(y_true, y_pred):
            if real == guess:
                number_correct =+ 1
        return number_correct / len(y_true)

- exercise: accuracy
  fault: It tests whether the prediction occurs anywhere in y_true, not whether it equals this sample's label.
  lines: [8]
  code: |
    def accuracy(y_true, y_pred):
        answers = list(y_true)
        guesses = list(y_pred)
        good = []
        bad = []
        for position in range(len(guesses)):
            guess = guesses[position]
            if guess in answers:
                good.append(guess)
            else:
                bad.append(guess)
        return len(good) / (len(good) + len(bad))

- exercise: accuracy
  fault: The tally has no key "right" when nothing is right, so the lookup raises KeyError.
  lines: [5, 12]
  code: |
    import numpy as np


    def accuracy(y_true: np.ndarray, y_pred: np.ndarray) -> float:
        tally = {}
        for i in range(len(y_true)):
            if y_true[i] == y_pred[i]:
                outcome = "right"
            else:
                outcome = "wrong"
            tally[outcome] = tally.get(outcome, 0) + 1
        right_predictions = tally["right"]
        all_predictions = len(y_true)
        return right_predictions / all_predictions

- exercise: accuracy
  fault: np.where returns a tuple of one array, so its length is always 1.
  lines: [7, 8]
  code: |
    import numpy as np


    def accuracy(y_true: np.ndarray, y_pred: np.ndarray) -> float:
        """Fraction of exact matches."""
        y_true, y_pred = np.asarray(y_true), np.asarray(y_pred)
        hits = np.where(y_true == y_pred)
        return len(hits) / y_true.size

- exercise: accuracy
  fault: The two arrays are encoded separately, so one code can stand for different labels when their classes differ.
  lines: [7]
  code: |
    import numpy as np


    def accuracy(y_true: np.ndarray, y_pred: np.ndarray) -> float:
        n = len(y_true)
        # integer codes, so that strings and numbers are handled alike
        t, p = (np.unique(y, return_inverse=True)[1] for y in (y_true, y_pred))
        matches = np.count_nonzero(t == p)
        return matches / n

- exercise: error_rate
  fault: It divides the wrong predictions by the right ones instead of by all.
  lines: [14]
  code: |
    import numpy as np


    def error_rate(y_true: np.ndarray, y_pred: np.ndarray) -> float:
        right = 0
        wrong = 0
        for k in range(len(y_pred)):
            if y_pred[k] == y_true[k]:
                right = right + 1
            else:
                wrong = wrong + 1
        if wrong == 0:
            return 0.0
        rate = wrong / right
        return rate

- exercise: error_rate
  fault: Labels are compared with `is not`, which is true for any two NumPy scalars.
  lines: [4]
  code: |
    def count_mistakes(answers, guesses):
        mistakes = 0
        for answer, guess in zip(answers, guesses):
            if answer is not guess:
                mistakes += 1
        return mistakes


    def error_rate(y_true, y_pred):
        total = len(y_true)
        return count_mistakes(y_true, y_pred) / total

- exercise: error_rate
  fault: The while loop starts at index 1, so the first sample is never checked.
  lines: [7]
  code: |
    import numpy as np


    def error_rate(y_true: np.ndarray, y_pred: np.ndarray) -> float:
        how_many = len(y_true)
        errors = 0
        position = 1
        while position < how_many:
            if not y_true[position] == y_pred[position]:
                errors += 1
            position += 1
        return errors / how_many

- exercise: error_rate
  fault: logical_xor compares truthiness, so two different non-zero labels count as agreeing.
  lines: [7]
  code: |
    import numpy as np


    def error_rate(y_true: np.ndarray, y_pred: np.ndarray) -> float:
        if y_true.shape != y_pred.shape:
            raise ValueError("shape mismatch")
        mismatch = np.logical_xor(y_true, y_pred)
        return float(mismatch.sum() / mismatch.size)

- exercise: error_rate
  fault: DataFrame.size counts cells, not rows, so the rate is halved.
  lines: [8]
  code: |
    import pandas as pd


    def error_rate(y_true, y_pred):
        df = pd.DataFrame({"truth": y_true, "pred": y_pred})
        errors = df[df["truth"] != df["pred"]]
        n_errors = errors.shape[0]
        n_total = df.size
        return n_errors / n_total

- exercise: baseline_accuracy
  fault: max over the dict gives the largest label, not the commonest.
  lines: [11]
  code: |
    import numpy as np


    def baseline_accuracy(y_true: np.ndarray) -> float:
        class_counts = {}
        for label in y_true:
            if label in class_counts:
                class_counts[label] += 1
            else:
                class_counts[label] = 1
        commonest = max(class_counts)
        samples_in_commonest = class_counts[commonest]
        return samples_in_commonest / len(y_true)

- exercise: baseline_accuracy
  fault: It looks for the longest run of equal labels without sorting them first.
  lines: [2]
  code: |
    def baseline_accuracy(y_true):
        labels = list(y_true)
        longest = 1
        current = 1
        for i in range(1, len(labels)):
            if labels[i] == labels[i - 1]:
                current += 1
            else:
                current = 1
            if current > longest:
                longest = current
        return longest / len(labels)

- exercise: baseline_accuracy
  fault: It calls the list method count on a NumPy array, which raises AttributeError.
  lines: [7]
  code: |
    import numpy as np


    def baseline_accuracy(y_true: np.ndarray) -> float:
        biggest = 0
        for one_class in set(y_true):
            amount = y_true.count(one_class)
            if amount > biggest:
                biggest = amount
        answer = biggest / len(y_true)
        return answer

- exercise: baseline_accuracy
  fault: All classes that tie for commonest are counted together.
  lines: [6]
  code: |
    import numpy as np


    def baseline_accuracy(y_true: np.ndarray) -> float:
        classes, counts = np.unique(y_true, return_counts=True)
        majority = classes[counts == counts.max()]
        correct = np.isin(y_true, majority)
        return float(correct.mean())

- exercise: baseline_accuracy
  fault: full_like with dtype=int cannot hold string labels, so it raises or never matches.
  lines: [8]
  code: |
    from collections import Counter

    import numpy as np


    def baseline_accuracy(y_true: np.ndarray) -> float:
        mode, _ = Counter(y_true.tolist()).most_common(1)[0]
        constant = np.full_like(y_true, mode, dtype=int)
        return float((constant == y_true).mean())

- exercise: balanced_accuracy
  fault: The count of right predictions is not reset for each class, so it carries over.
  lines: [6, 8]
  code: |
    import numpy as np


    def balanced_accuracy(y_true: np.ndarray, y_pred: np.ndarray) -> float:
        recalls = []
        found = 0
        for label in sorted(set(y_true)):
            members = 0
            for i in range(len(y_true)):
                if y_true[i] == label:
                    members += 1
                    if y_pred[i] == label:
                        found += 1
            recalls.append(found / members)
        return sum(recalls) / len(recalls)

- exercise: balanced_accuracy
  fault: The mean is over the classes with at least one hit, so classes with a recall of 0 are left out.
  lines: [15]
  code: |
    def balanced_accuracy(y_true, y_pred):
        totals = {}
        hits = {}
        for actual, predicted in zip(y_true, y_pred):
            totals[actual] = totals.get(actual, 0) + 1
            if actual == predicted:
                hits[actual] = hits.get(actual, 0) + 1

        if len(hits) == 0:
            return 0.0

        sum_of_recalls = 0
        for label in hits:
            sum_of_recalls += hits[label] / totals[label]
        return sum_of_recalls / len(hits)

- exercise: balanced_accuracy
  fault: It loops over every sample's label rather than the distinct classes, which gives plain accuracy.
  lines: [17]
  code: |
    import numpy as np


    def recall_of_class(y_true, y_pred, wanted):
        right = 0
        total = 0
        for a, b in zip(y_true, y_pred):
            if a == wanted:
                total += 1
                if b == wanted:
                    right += 1
        return right / total


    def balanced_accuracy(y_true: np.ndarray, y_pred: np.ndarray) -> float:
        all_recalls = []
        for label in y_true:
            all_recalls.append(recall_of_class(y_true, y_pred, label))
        return sum(all_recalls) / len(all_recalls)

- exercise: balanced_accuracy
  fault: It groups by the predicted label, so it averages precisions rather than recalls.
  lines: [9]
  code: |
    import numpy as np
    import pandas as pd


    def balanced_accuracy(y_true: np.ndarray, y_pred: np.ndarray) -> float:
        frame = pd.DataFrame({"y": y_true, "y_hat": y_pred})
        per_class = (
            frame.assign(hit=frame.y == frame.y_hat)
            .groupby("y_hat")["hit"]
            .mean()
        )
        return float(per_class.mean())

- exercise: balanced_accuracy
  fault: zeros_like(support) is an integer array, so each recall is truncated to 0 or 1.
  lines: [6]
  code: |
    import numpy as np


    def balanced_accuracy(y_true: np.ndarray, y_pred: np.ndarray) -> float:
        classes, support = np.unique(y_true, return_counts=True)
        recalls = np.zeros_like(support)
        for k, c in enumerate(classes):
            tp = np.sum((y_true == c) & (y_pred == c))
            recalls[k] = tp / support[k]
        return float(recalls.mean())

- exercise: confusion_counts
  fault: A wrong prediction is named after the true label, so fp and fn are swapped.
  lines: [8]
  code: |
    def confusion_counts(y_true, y_pred):
        result = {"tp": 0, "fp": 0, "fn": 0, "tn": 0}
        for truth, told in zip(y_true, y_pred):
            if truth == told:
                first_letter = "t"
            else:
                first_letter = "f"
            if truth == 1:
                second_letter = "p"
            else:
                second_letter = "n"
            result[first_letter + second_letter] += 1
        return result

- exercise: confusion_counts
  fault: The counts live in a module-level dict, so they build up from one call to the next.
  lines: [3, 7]
  code: |
    import numpy as np

    EMPTY_COUNTS = {"tp": 0, "fp": 0, "fn": 0, "tn": 0}


    def confusion_counts(y_true: np.ndarray, y_pred: np.ndarray) -> dict[str, int]:
        counts = EMPTY_COUNTS
        for i in range(len(y_true)):
            if y_pred[i] == 1:
                if y_true[i] == 1:
                    counts["tp"] += 1
                else:
                    counts["fp"] += 1
            else:
                if y_true[i] == 1:
                    counts["fn"] += 1
                else:
                    counts["tn"] += 1
        return counts

- exercise: confusion_counts
  fault: The third test is `if` rather than `elif`, so true and false positives also fall into the else and count as
    tn.
  lines: [13, 15]
  code: |
    import numpy as np


    def confusion_counts(y_true: np.ndarray, y_pred: np.ndarray) -> dict[str, int]:
        tp = fp = fn = tn = 0
        for actual, predicted in zip(y_true, y_pred):
            ill = actual == 1
            told_ill = predicted == 1
            if ill and told_ill:
                tp += 1
            elif not ill and told_ill:
                fp += 1
            if ill and not told_ill:
                fn += 1
            else:
                tn += 1
        return {"tp": tp, "fp": fp, "fn": fn, "tn": tn}

- exercise: confusion_counts
  fault: bincount has no minlength, so unpacking raises when there are no true positives.
  lines: [6]
  code: |
    import numpy as np


    def confusion_counts(y_true: np.ndarray, y_pred: np.ndarray) -> dict[str, int]:
        cell = 2 * (y_true == 1).astype(int) + (y_pred == 1).astype(int)
        tn, fp, fn, tp = np.bincount(cell).tolist()
        return dict(tp=tp, fp=fp, fn=fn, tn=tn)

- exercise: confusion_counts
  fault: Casting to bool makes the negative label -1 count as positive.
  lines: [5]
  code: |
    import numpy as np


    def confusion_counts(y_true: np.ndarray, y_pred: np.ndarray) -> dict[str, int]:
        t, p = y_true.astype(bool), y_pred.astype(bool)
        masks = {
            "tp": t & p,
            "fp": ~t & p,
            "fn": t & ~p,
            "tn": ~t & ~p,
        }
        return {name: int(mask.sum()) for name, mask in masks.items()}

- exercise: confusion_matrix
  fault: The same row list is appended for every label, so all rows share their counts.
  lines: [3, 6]
  code: |
    def confusion_matrix(y_true, y_pred):
        labels = sorted(set(list(y_true) + list(y_pred)))
        empty_row = [0] * len(labels)
        table = []
        for label in labels:
            table.append(empty_row)
        for actual, predicted in zip(y_true, y_pred):
            row = labels.index(actual)
            column = labels.index(predicted)
            table[row][column] += 1
        return table

- exercise: confusion_matrix
  fault: The result of sorted is thrown away, so labels stay in order of first appearance.
  lines: [9]
  code: |
    import numpy as np


    def confusion_matrix(y_true: np.ndarray, y_pred: np.ndarray) -> np.ndarray:
        seen = []
        for label in list(y_true) + list(y_pred):
            if label not in seen:
                seen.append(label)
        sorted(seen)

        size = len(seen)
        matrix = np.zeros((size, size), dtype=int)
        for n in range(len(y_true)):
            matrix[seen.index(y_true[n])][seen.index(y_pred[n])] += 1
        return matrix

- exercise: confusion_matrix
  fault: '`y_true + y_pred` adds the arrays element by element instead of joining them, so the labels are wrong.'
  lines: [5]
  code: |
    import numpy as np


    def confusion_matrix(y_true: np.ndarray, y_pred: np.ndarray) -> np.ndarray:
        every_label = y_true + y_pred
        classes = sorted(set(every_label))
        rows = []
        for true_class in classes:
            row = []
            for predicted_class in classes:
                count = 0
                for a, b in zip(y_true, y_pred):
                    if a == true_class and b == predicted_class:
                        count += 1
                row.append(count)
            rows.append(row)
        return np.array(rows)

- exercise: confusion_matrix
  fault: Fancy-indexed += adds only once for repeated index pairs, so no count passes 1.
  lines: [9]
  code: |
    import numpy as np


    def confusion_matrix(y_true: np.ndarray, y_pred: np.ndarray) -> np.ndarray:
        labels = np.union1d(y_true, y_pred)
        rows = np.searchsorted(labels, y_true)
        cols = np.searchsorted(labels, y_pred)
        cm = np.zeros((labels.size, labels.size), dtype=np.int64)
        cm[rows, cols] += 1
        return cm

- exercise: confusion_matrix
  fault: The one-hot matrices are uint8, so their product wraps round for counts above 255.
  lines: [5]
  code: |
    import numpy as np


    def _one_hot(y, labels):
        return (y[:, None] == labels[None, :]).astype(np.uint8)


    def confusion_matrix(y_true: np.ndarray, y_pred: np.ndarray) -> np.ndarray:
        labels = np.unique(np.concatenate((y_true, y_pred)))
        truth = _one_hot(y_true, labels)
        pred = _one_hot(y_pred, labels)
        return truth.T @ pred

- exercise: precision
  fault: Missing brackets make the formula TP / TP + FP.
  lines: [14]
  code: |
    import numpy as np


    def precision(y_true: np.ndarray, y_pred: np.ndarray) -> float:
        true_positives = 0
        false_positives = 0
        for i in range(len(y_pred)):
            if y_pred[i] == 1 and y_true[i] == 1:
                true_positives += 1
            if y_pred[i] == 1 and y_true[i] != 1:
                false_positives += 1
        if true_positives == 0:
            return 0.0
        return true_positives / true_positives + false_positives

- exercise: precision
  fault: It stores the predicted value rather than its index, so it always looks at y_true[1].
  lines: [5]
  code: |
    def precision(y_true, y_pred):
        flagged_positions = []
        for index, value in enumerate(y_pred):
            if value == 1:
                flagged_positions.append(value)

        if flagged_positions == []:
            return 0.0

        really_positive = 0
        for position in flagged_positions:
            if y_true[position] == 1:
                really_positive += 1
        return really_positive / len(flagged_positions)

- exercise: precision
  fault: The 0/0 branch prints the value instead of returning it, so the function returns None.
  lines: [16]
  code: |
    import numpy as np


    def precision(y_true: np.ndarray, y_pred: np.ndarray) -> float:
        said_yes = 0
        said_yes_and_right = 0
        for truth, guess in zip(y_true, y_pred):
            if guess != 1:
                continue
            said_yes += 1
            if truth == 1:
                said_yes_and_right += 1
        if said_yes > 0:
            return said_yes_and_right / said_yes
        else:
            print(0.0)

- exercise: precision
  fault: NumPy division gives nan rather than raising ZeroDivisionError, so 0/0 returns nan.
  lines: [9, 10]
  code: |
    import numpy as np


    def precision(y_true: np.ndarray, y_pred: np.ndarray) -> float:
        predicted = y_pred == 1
        tp = np.sum(predicted & (y_true == 1))
        fp = np.sum(predicted & (y_true != 1))
        try:
            return float(tp / (tp + fp))
        except ZeroDivisionError:
            return 0.0

- exercise: precision
  fault: np.dot of two boolean arrays gives a boolean, so TP is at most 1.
  lines: [7]
  code: |
    import numpy as np


    def precision(y_true: np.ndarray, y_pred: np.ndarray) -> float:
        actual = np.equal(y_true, 1)
        flagged = np.equal(y_pred, 1)
        tp = np.dot(actual, flagged)
        n_flagged = np.count_nonzero(flagged)
        return float(tp / max(n_flagged, 1))

- exercise: recall
  fault: A miss is recognised only when the prediction is 0, so misses labelled -1 are not counted.
  lines: [11]
  code: |
    import numpy as np


    def recall(y_true: np.ndarray, y_pred: np.ndarray) -> float:
        caught = 0
        missed = 0
        for i in range(0, len(y_true)):
            if y_true[i] == 1:
                if y_pred[i] == 1:
                    caught = caught + 1
                elif y_pred[i] == 0:
                    missed = missed + 1
        if caught + missed == 0:
            return 0.0
        return caught / (caught + missed)

- exercise: recall
  fault: break is used for continue, so counting stops at the first negative sample.
  lines: [6]
  code: |
    def recall(y_true, y_pred):
        sick_people = 0
        sick_people_found = 0
        for real, predicted in zip(y_true, y_pred):
            if real != 1:
                break
            sick_people += 1
            if predicted == 1:
                sick_people_found += 1

        if sick_people == 0:
            return 0.0
        return sick_people_found / sick_people

- exercise: recall
  fault: The FN count passes its two flags the wrong way round, so it counts false positives.
  lines: [11]
  code: |
    def count_cases(y_true, y_pred, is_positive, said_positive):
        total = 0
        for a, b in zip(y_true, y_pred):
            if (a == 1) == is_positive and (b == 1) == said_positive:
                total += 1
        return total


    def recall(y_true, y_pred):
        TP = count_cases(y_true, y_pred, True, True)
        FN = count_cases(y_true, y_pred, False, True)
        if TP + FN == 0:
            return 0.0
        else:
            return TP / (TP + FN)

- exercise: recall
  fault: any() on the index array tests the indices' values, so a sole positive at index 0 is taken for none.
  lines: [6]
  code: |
    import numpy as np


    def recall(y_true: np.ndarray, y_pred: np.ndarray) -> float:
        pos_idx = np.flatnonzero(y_true == 1)
        if not pos_idx.any():
            return 0.0
        retrieved = y_pred.take(pos_idx) == 1
        return float(retrieved.mean())

- exercise: recall
  fault: nan is truthy, so `or 0.0` does not replace the mean of an empty selection.
  lines: [8]
  code: |
    import pandas as pd


    def recall(y_true, y_pred):
        df = pd.DataFrame({"label": y_true, "pred": y_pred})
        positives = df.loc[df["label"].eq(1), "pred"]
        rate = positives.eq(1).mean()
        return float(rate or 0.0)

- exercise: specificity
  fault: '`== 0 or -1` is always true, so every sample counts as a negative.'
  lines: [8]
  code: |
    import numpy as np


    def specificity(y_true: np.ndarray, y_pred: np.ndarray) -> float:
        negatives = 0
        true_negatives = 0
        for i in range(len(y_true)):
            if y_true[i] == 0 or -1:
                negatives += 1
                if y_pred[i] != 1:
                    true_negatives += 1
        if negatives == 0:
            return 0.0
        return true_negatives / negatives

- exercise: specificity
  fault: It returns 0.0 whenever there are no false positives, although that is usually a perfect score.
  lines: [11]
  code: |
    def specificity(y_true, y_pred):
        tn = 0
        fp = 0
        for pair in zip(y_true, y_pred):
            if pair[0] < 1 and pair[1] < 1:
                tn += 1
            elif pair[0] < 1 and pair[1] == 1:
                fp += 1

        # do not divide by zero
        if tn == 0 or fp == 0:
            return 0.0
        score = tn / (tn + fp)
        return score

- exercise: specificity
  fault: It removes items from the list it is looping over, so some false alarms are skipped and stay in.
  lines: [13, 15]
  code: |
    import numpy as np


    def specificity(y_true: np.ndarray, y_pred: np.ndarray) -> float:
        healthy_results = []
        for actual, predicted in zip(y_true, y_pred):
            if actual != 1:
                healthy_results.append(predicted)
        number_healthy = len(healthy_results)
        if number_healthy == 0:
            return 0.0

        for result in healthy_results:
            if result == 1:
                healthy_results.remove(result)
        return len(healthy_results) / number_healthy

- exercise: specificity
  fault: The negative label is taken as the minimum of y_true, which is 1 when all samples are positive.
  lines: [5]
  code: |
    import numpy as np


    def specificity(y_true: np.ndarray, y_pred: np.ndarray) -> float:
        neg_label = y_true.min()  # 0 or -1
        is_neg = y_true == neg_label
        support = is_neg.sum()
        tn = (y_pred[is_neg] == neg_label).sum()
        return float(tn / support) if support else 0.0

- exercise: specificity
  fault: With no negatives the false positive rate defaults to 0, so it returns 1.0 instead of 0.0.
  lines: [7, 8]
  code: |
    from collections import Counter


    def specificity(y_true, y_pred):
        cells = Counter((t == 1, p == 1) for t, p in zip(y_true.tolist(), y_pred.tolist()))
        fp, tn = cells[False, True], cells[False, False]
        fpr = fp / (fp + tn) if fp + tn else 0.0
        return 1.0 - fpr

- exercise: f1
  fault: The zip iterator is used up by the first loop, so the later loop counts no mistakes.
  lines: [5, 14]
  code: |
    import numpy as np


    def f1(y_true: np.ndarray, y_pred: np.ndarray) -> float:
        pairs = zip(y_true, y_pred)

        tp = 0
        for actual, guess in pairs:
            if actual == 1 and guess == 1:
                tp += 1

        fp = 0
        fn = 0
        for actual, guess in pairs:
            if actual != 1 and guess == 1:
                fp += 1
            if actual == 1 and guess != 1:
                fn += 1

        if tp == 0:
            return 0.0
        p = tp / (tp + fp)
        r = tp / (tp + fn)
        return 2 * p * r / (p + r)

- exercise: f1
  fault: The local variable `precision` hides the helper of that name, so the call raises UnboundLocalError.
  lines: [15]
  code: |
    def precision(y_true, y_pred):
        right = 0
        flagged = 0
        for a, b in zip(y_true, y_pred):
            if b == 1:
                flagged += 1
                if a == 1:
                    right += 1
        if flagged == 0:
            return 0.0
        return right / flagged


    def f1(y_true, y_pred):
        precision = precision(y_true, y_pred)
        recall = precision(y_pred, y_true)
        if precision + recall == 0:
            return 0.0
        return 2 * precision * recall / (precision + recall)

- exercise: f1
  fault: The harmonic mean is written 1 / (1/P + 1/R), without the factor 2.
  lines: [14]
  code: |
    import numpy as np


    def f1(y_true: np.ndarray, y_pred: np.ndarray) -> float:
        both = 0
        for i in range(len(y_true)):
            if y_true[i] == 1 and y_pred[i] == 1:
                both += 1
        if both == 0:
            return 0.0
        my_precision = both / list(y_pred).count(1)
        my_recall = both / list(y_true).count(1)
        sum_of_inverses = 1 / my_precision + 1 / my_recall
        harmonic_mean = 1 / sum_of_inverses
        return harmonic_mean

- exercise: f1
  fault: The denominator is the size of the union rather than the sum of the two sizes.
  lines: [9]
  code: |
    import numpy as np


    def f1(y_true: np.ndarray, y_pred: np.ndarray) -> float:
        """F1 as the Dice coefficient of two index sets."""
        relevant = set(np.flatnonzero(y_true == 1))
        selected = set(np.flatnonzero(y_pred == 1))
        overlap = len(relevant & selected)
        total = len(relevant | selected)
        return 2 * overlap / total if total else 0.0

- exercise: f1
  fault: '& binds tighter than ==, so the TP test becomes a chained comparison that raises on arrays.'
  lines: [9]
  code: |
    import numpy as np


    def _ratio(num, den):
        return num / den if den else 0.0


    def f1(y_true: np.ndarray, y_pred: np.ndarray) -> float:
        tp = np.sum(y_true == 1 & y_pred == 1)
        p = _ratio(tp, np.sum(y_pred == 1))
        r = _ratio(tp, np.sum(y_true == 1))
        return float(_ratio(2 * p * r, p + r))

- exercise: fbeta
  fault: beta is squared with ^, which is XOR and raises for a float.
  lines: [17]
  code: |
    import numpy as np


    def fbeta(y_true: np.ndarray, y_pred: np.ndarray, beta: float) -> float:
        tp, fp, fn = 0, 0, 0
        for t, p in zip(y_true, y_pred):
            if t == 1 and p == 1:
                tp += 1
            elif p == 1:
                fp += 1
            elif t == 1:
                fn += 1
        if tp == 0:
            return 0.0
        P = tp / (tp + fp)
        R = tp / (tp + fn)
        beta_squared = beta ^ 2
        return (1 + beta_squared) * P * R / (beta_squared * P + R)

- exercise: fbeta
  fault: The numerator squares (1 + beta) instead of only beta.
  lines: [20]
  code: |
    def safe_divide(top, bottom):
        if bottom == 0:
            return 0.0
        return top / bottom


    def fbeta(y_true, y_pred, beta):
        hits = 0
        real = 0
        flagged = 0
        for i in range(len(y_true)):
            if y_true[i] == 1:
                real += 1
            if y_pred[i] == 1:
                flagged += 1
            if y_true[i] == 1 and y_pred[i] == 1:
                hits += 1
        precision = safe_divide(hits, flagged)
        recall = safe_divide(hits, real)
        top = (1 + beta) ** 2 * precision * recall
        bottom = beta ** 2 * precision + recall
        return safe_divide(top, bottom)

- exercise: fbeta
  fault: The helper returns recall first but the caller unpacks precision first.
  lines: [13, 17]
  code: |
    import numpy as np


    def get_scores(y_true, y_pred):
        correct_ones = 0
        for actual, guess in zip(y_true, y_pred):
            if actual == 1 and guess == 1:
                correct_ones += 1
        if correct_ones == 0:
            return 0.0, 0.0
        rec = correct_ones / list(y_true).count(1)
        prec = correct_ones / list(y_pred).count(1)
        return rec, prec


    def fbeta(y_true: np.ndarray, y_pred: np.ndarray, beta: float) -> float:
        prec, rec = get_scores(y_true, y_pred)
        if prec == 0 and rec == 0:
            return 0.0
        weight = beta * beta
        return (1 + weight) * prec * rec / (weight * prec + rec)

- exercise: fbeta
  fault: In the count form beta squared weights FP, where it should weight FN.
  lines: [9]
  code: |
    import numpy as np


    def fbeta(y_true: np.ndarray, y_pred: np.ndarray, beta: float) -> float:
        t, p = y_true == 1, y_pred == 1
        tp, fp, fn = (int(m.sum()) for m in (t & p, ~t & p, t & ~p))
        b2 = beta**2
        numerator = (1 + b2) * tp
        denominator = numerator + b2 * fp + fn
        return numerator / denominator if denominator else 0.0

- exercise: fbeta
  fault: The denominator is floored at 1 to avoid 0/0, which also changes every real denominator below 1.
  lines: [9]
  code: |
    import numpy as np


    def fbeta(y_true: np.ndarray, y_pred: np.ndarray, beta: float) -> float:
        actual, flagged = y_true == 1, y_pred == 1
        tp = np.count_nonzero(actual & flagged)
        p = tp / max(flagged.sum(), 1)
        r = tp / max(actual.sum(), 1)
        denom = max(beta**2 * p + r, 1)
        return float((1 + beta**2) * p * r / denom)

- exercise: mcc
  fault: One factor under the root repeats (TN + FP) where (TN + FN) belongs.
  lines: [18]
  code: |
    import math


    def mcc(y_true, y_pred):
        tp = tn = fp = fn = 0
        for real, guess in zip(y_true, y_pred):
            if real == 1 and guess == 1:
                tp += 1
            elif real == 1:
                fn += 1
            elif guess == 1:
                fp += 1
            else:
                tn += 1
        first = tp + fp
        second = tp + fn
        third = tn + fp
        fourth = tn + fp
        bottom = math.sqrt(first * second * third * fourth)
        if bottom == 0:
            return 0.0
        return (tp * tn - fp * fn) / bottom

- exercise: mcc
  fault: '`** 1/2` raises to the power 1 and then halves, rather than taking the root.'
  lines: [17]
  code: |
    import numpy as np


    def mcc(y_true: np.ndarray, y_pred: np.ndarray) -> float:
        box = {"TP": 0, "TN": 0, "FP": 0, "FN": 0}
        for i in range(len(y_true)):
            if y_true[i] == y_pred[i]:
                name = "TP" if y_pred[i] == 1 else "TN"
            else:
                name = "FP" if y_pred[i] == 1 else "FN"
            box[name] += 1
        TP, TN, FP, FN = box["TP"], box["TN"], box["FP"], box["FN"]
        product = (TP + FP) * (TP + FN) * (TN + FP) * (TN + FN)
        if product == 0:
            return 0.0
        numerator = TP * TN - FP * FN
        denominator = product ** 1/2
        return numerator / denominator

- exercise: mcc
  fault: TN is worked out without taking away FN, so it includes the false negatives.
  lines: [11]
  code: |
    from math import sqrt


    def mcc(y_true, y_pred):
        true_pos = 0
        for a, b in zip(y_true, y_pred):
            if a == 1 and b == 1:
                true_pos += 1
        false_pos = list(y_pred).count(1) - true_pos
        false_neg = list(y_true).count(1) - true_pos
        true_neg = len(y_true) - true_pos - false_pos

        under_root = (true_pos + false_pos) * (true_pos + false_neg)
        under_root = under_root * (true_neg + false_pos) * (true_neg + false_neg)
        if under_root == 0:
            return 0.0
        return (true_pos * true_neg - false_pos * false_neg) / sqrt(under_root)

- exercise: mcc
  fault: The product of the margins is taken in int64 and overflows before it is made a float.
  lines: [9]
  code: |
    import numpy as np


    def mcc(y_true: np.ndarray, y_pred: np.ndarray) -> float:
        cell = 2 * (y_true == 1) + (y_pred == 1)
        cm = np.bincount(cell, minlength=4).reshape(2, 2)
        (tn, fp), (fn, tp) = cm
        margins = np.concatenate([cm.sum(axis=0), cm.sum(axis=1)])
        denom = np.sqrt(float(np.prod(margins)))
        if denom == 0:
            return 0.0
        return float((tp * tn - fp * fn) / denom)

- exercise: mcc
  fault: np.cov divides by n - 1 while std divides by n, so the correlation is too large.
  lines: [8, 11]
  code: |
    import numpy as np


    def mcc(y_true: np.ndarray, y_pred: np.ndarray) -> float:
        """MCC is the Pearson correlation of the two indicators."""
        t = (y_true == 1).astype(float)
        p = (y_pred == 1).astype(float)
        scale = t.std() * p.std()
        if scale == 0:
            return 0.0
        covariance = np.cov(t, p)[0, 1]
        return float(covariance / scale)

- exercise: cohen_kappa
  fault: chance is overwritten for each class instead of added up.
  lines: [16]
  code: |
    import numpy as np


    def cohen_kappa(y_true: np.ndarray, y_pred: np.ndarray) -> float:
        n = len(y_true)
        agreements = 0
        for i in range(n):
            if y_true[i] == y_pred[i]:
                agreements += 1
        observed = agreements / n

        chance = 0
        for label in sorted(set(y_true)):
            share_true = list(y_true).count(label) / n
            share_pred = list(y_pred).count(label) / n
            chance = share_true * share_pred

        return (observed - chance) / (1 - chance)

- exercise: cohen_kappa
  fault: A class of y_true that is never predicted is missing from the second dict, which raises KeyError.
  lines: [15]
  code: |
    def get_shares(labels):
        shares = {}
        for label in labels:
            if label not in shares:
                shares[label] = 0
            shares[label] += 1 / len(labels)
        return shares


    def cohen_kappa(y_true, y_pred):
        true_shares = get_shares(y_true)
        pred_shares = get_shares(y_pred)
        chance = 0
        for label in true_shares:
            chance += true_shares[label] * pred_shares[label]
        same = 0
        for first, second in zip(y_true, y_pred):
            if first == second:
                same += 1
        observed = same / len(y_true)
        return (observed - chance) / (1 - chance)

- exercise: cohen_kappa
  fault: The sum of products of counts is divided by n once instead of by n squared.
  lines: [13]
  code: |
    import numpy as np


    def cohen_kappa(y_true: np.ndarray, y_pred: np.ndarray) -> float:
        truths = y_true.tolist()
        guesses = y_pred.tolist()
        total = len(truths)
        matching = [i for i in range(total) if truths[i] == guesses[i]]
        observed = len(matching) / total
        products = []
        for c in set(truths + guesses):
            products.append(truths.count(c) * guesses.count(c))
        chance = sum(products) / total
        kappa = (observed - chance) / (1 - chance)
        return kappa

- exercise: cohen_kappa
  fault: The two Counters' values are paired by order of first appearance, not by class.
  lines: [10]
  code: |
    from collections import Counter

    import numpy as np


    def cohen_kappa(y_true: np.ndarray, y_pred: np.ndarray) -> float:
        n = y_true.size
        a, b = Counter(y_true), Counter(y_pred)
        p_o = np.mean(y_true == y_pred)
        p_e = sum(x * y for x, y in zip(a.values(), b.values())) / n**2
        return float((p_o - p_e) / (1 - p_e))

- exercise: cohen_kappa
  fault: The result is clipped to 0..1, so agreement worse than chance comes out as 0.
  lines: [12]
  code: |
    import numpy as np


    def cohen_kappa(y_true: np.ndarray, y_pred: np.ndarray) -> float:
        labels, codes = np.unique(np.r_[y_true, y_pred], return_inverse=True)
        t, p = codes.reshape(2, -1)
        joint = np.zeros((len(labels),) * 2)
        np.add.at(joint, (t, p), 1 / len(t))
        observed = np.trace(joint)
        expected = joint.sum(axis=1) @ joint.sum(axis=0)
        kappa = (observed - expected) / (1 - expected)
        return float(np.clip(kappa, 0.0, 1.0))

- exercise: log_loss
  fault: A negative sample's cost is 1 - ln(p) rather than ln(1 - p).
  lines: [10]
  code: |
    import math


    def log_loss(y_true, y_prob):
        costs = []
        for label, p in zip(y_true, y_prob):
            if label == 1:
                cost = -math.log(p)
            else:
                cost = -(1 - math.log(p))
            costs.append(cost)
        return sum(costs) / len(costs)

- exercise: log_loss
  fault: The probabilities are multiplied before the logarithm is taken, which underflows to 0 on several hundred samples.
  lines: [10, 11]
  code: |
    import math


    def log_loss(y_true, y_prob):
        likelihood = 1.0
        for i in range(len(y_true)):
            chance_of_truth = y_prob[i]
            if y_true[i] != 1:
                chance_of_truth = 1 - y_prob[i]
            likelihood = likelihood * chance_of_truth
        total_surprise = -math.log(likelihood)
        return total_surprise / len(y_true)

- exercise: log_loss
  fault: The division by the number of samples is inside the loop, so the total is divided again at each step.
  lines: [13]
  code: |
    import numpy as np


    def log_loss(y_true: np.ndarray, y_prob: np.ndarray) -> float:
        number_of_samples = len(y_true)
        loss = 0.0
        for index in range(number_of_samples):
            probability = y_prob[index]
            if y_true[index] == 1:
                loss -= np.log(probability)
            else:
                loss -= np.log(1 - probability)
            loss = loss / number_of_samples
        return loss

- exercise: log_loss
  fault: (y + 1) / 2 maps the labels to 0 and 1 only when the negative is -1; a 0 becomes 0.5.
  lines: [7]
  code: |
    import numpy as np

    EPS = 1e-15


    def log_loss(y_true: np.ndarray, y_prob: np.ndarray) -> float:
        y = (y_true + 1) / 2
        p = np.clip(y_prob, EPS, 1 - EPS)
        ll = y * np.log(p) + (1 - y) * np.log(1 - p)
        return float(-ll.mean())

- exercise: log_loss
  fault: Indexing with [:, target] picks whole columns, an n by n table, rather than one entry per row.
  lines: [8]
  code: |
    import numpy as np


    def log_loss(y_true: np.ndarray, y_prob: np.ndarray) -> float:
        target = (y_true == 1).astype(int)
        proba = np.column_stack([1 - y_prob, y_prob])
        log_proba = np.log(proba)
        picked = log_proba[:, target]
        return -float(picked.mean())

- exercise: averaged_f1
  fault: The classes come from y_true only, so a class that is only predicted is left out.
  lines: [5]
  code: |
    import numpy as np


    def averaged_f1(y_true: np.ndarray, y_pred: np.ndarray, average: str) -> float:
        classes = set(y_true)
        macro_total = 0
        weighted_total = 0
        all_tp = all_fp = all_fn = 0
        for c in classes:
            tp = fp = fn = 0
            for t, p in zip(y_true, y_pred):
                if t == c and p == c:
                    tp += 1
                elif p == c:
                    fp += 1
                elif t == c:
                    fn += 1
            score = 2 * tp / (2 * tp + fp + fn)
            macro_total += score
            weighted_total += score * (tp + fn)
            all_tp += tp
            all_fp += fp
            all_fn += fn
        if average == "macro":
            return macro_total / len(classes)
        if average == "weighted":
            return weighted_total / len(y_true)
        return 2 * all_tp / (2 * all_tp + all_fp + all_fn)

- exercise: averaged_f1
  fault: The weighted sum is divided by the number of classes rather than the number of samples.
  lines: [26]
  code: |
    def f1_for_one_class(y_true, y_pred, label):
        hits = 0
        mistakes = 0
        for i in range(len(y_true)):
            if y_true[i] == label and y_pred[i] == label:
                hits += 1
            elif y_true[i] == label or y_pred[i] == label:
                mistakes += 1
        return 2 * hits / (2 * hits + mistakes)


    def averaged_f1(y_true, y_pred, average):
        labels = set(list(y_true) + list(y_pred))
        if average == "micro":
            return sum(y_true == y_pred) / len(y_true)
        elif average == "macro":
            total = 0
            for label in labels:
                total += f1_for_one_class(y_true, y_pred, label)
            return total / len(labels)
        else:
            total = 0
            for label in labels:
                weight = list(y_true).count(label)
                total += weight * f1_for_one_class(y_true, y_pred, label)
            return total / len(labels)

- exercise: averaged_f1
  fault: A wrong prediction adds its false positive to the true class instead of the predicted class.
  lines: [13]
  code: |
    import numpy as np


    def averaged_f1(y_true: np.ndarray, y_pred: np.ndarray, average: str) -> float:
        stats = {}
        for label in list(y_true) + list(y_pred):
            stats[label] = {"tp": 0, "fp": 0, "fn": 0}
        for actual, predicted in zip(y_true, y_pred):
            if actual == predicted:
                stats[actual]["tp"] += 1
            else:
                stats[actual]["fn"] += 1
                stats[actual]["fp"] += 1

        tops = []
        bottoms = []
        answer = 0.0
        for s in stats.values():
            top = 2 * s["tp"]
            bottom = 2 * s["tp"] + s["fp"] + s["fn"]
            tops.append(top)
            bottoms.append(bottom)
            if bottom == 0:
                continue
            if average == "macro":
                answer += top / bottom / len(stats)
            elif average == "weighted":
                answer += top / bottom * (s["tp"] + s["fn"]) / len(y_true)
        if average == "micro":
            answer = sum(tops) / sum(bottoms)
        return answer

- exercise: averaged_f1
  fault: The weights are the classes' counts in y_pred instead of y_true.
  lines: [14]
  code: |
    import numpy as np


    def averaged_f1(y_true: np.ndarray, y_pred: np.ndarray, average: str) -> float:
        classes = np.union1d(y_true, y_pred)
        T = y_true[:, None] == classes
        P = y_pred[:, None] == classes
        tp = (T & P).sum(axis=0)
        fp = (~T & P).sum(axis=0)
        fn = (T & ~P).sum(axis=0)
        if average == "micro":
            return float(2 * tp.sum() / (2 * tp + fp + fn).sum())
        per_class = 2 * tp / (2 * tp + fp + fn)
        weights = tp + fp if average == "weighted" else None
        return float(np.average(per_class, weights=weights))

- exercise: averaged_f1
  fault: Classes with no true positives get NaN, which Series.mean skips, so they do not count in the macro average.
  lines: [11, 12, 14]
  code: |
    import pandas as pd


    def averaged_f1(y_true, y_pred, average):
        truth, pred = pd.Series(y_true), pd.Series(y_pred)
        correct = truth == pred
        if average == "micro" or not correct.any():
            return float(correct.mean())
        support = truth.value_counts()
        sizes = support.add(pred.value_counts(), fill_value=0)
        tp = truth[correct].value_counts()
        scores = 2 * tp / sizes
        if average == "macro":
            return float(scores.mean())
        return float((scores * support).sum() / support.sum())

- exercise: averaged_f1
  fault: Macro F1 is computed from the mean precision and mean recall rather than as the mean of the classes' F1.
  lines: [16]
  code: |
    from collections import Counter
    from statistics import fmean


    def _harmonic(p, r):
        return 2 * p * r / (p + r) if p + r else 0.0


    def averaged_f1(y_true, y_pred, average):
        n_true, n_pred = Counter(y_true), Counter(y_pred)
        tp = Counter(t for t, p in zip(y_true, y_pred) if t == p)
        labels = sorted(n_true.keys() | n_pred.keys())
        prec = [tp[c] / max(n_pred[c], 1) for c in labels]
        rec = [tp[c] / max(n_true[c], 1) for c in labels]
        if average == "macro":
            return _harmonic(fmean(prec), fmean(rec))
        if average == "weighted":
            return sum(n_true[c] * _harmonic(p, r) for c, p, r in zip(labels, prec, rec)) / len(y_true)
        return sum(tp.values()) / len(y_true)

- exercise: roc_curve
  fault: A sample is flagged only when its score is above the threshold, not equal to it.
  lines: [13]
  code: |
    import numpy as np


    def roc_curve(y_true: np.ndarray, y_score: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        all_positives = list(y_true).count(1)
        all_negatives = len(y_true) - all_positives
        fpr_list = [0.0]
        tpr_list = [0.0]
        for threshold in sorted(set(y_score), reverse=True):
            flagged_positives = 0
            flagged_negatives = 0
            for label, score in zip(y_true, y_score):
                if score > threshold:
                    if label == 1:
                        flagged_positives += 1
                    else:
                        flagged_negatives += 1
            fpr_list.append(flagged_negatives / all_negatives)
            tpr_list.append(flagged_positives / all_positives)
        return fpr_list, tpr_list

- exercise: roc_curve
  fault: The starting threshold is 1.1, which gives (0, 0) only when the scores are probabilities.
  lines: [14]
  code: |
    def share_at_least(scores, cutoff):
        count = 0
        for score in scores:
            if score >= cutoff:
                count += 1
        return count / len(scores)


    def roc_curve(y_true, y_score):
        positive_scores = y_score[y_true == 1]
        negative_scores = y_score[y_true != 1]
        cutoffs = list(set(y_score))
        cutoffs.sort()
        cutoffs.append(1.1)
        cutoffs.reverse()
        xs = []
        ys = []
        for cutoff in cutoffs:
            xs.append(share_at_least(negative_scores, cutoff))
            ys.append(share_at_least(positive_scores, cutoff))
        return xs, ys

- exercise: roc_curve
  fault: '`fpr = tpr = [0.0]` binds both names to one list.'
  lines: [5]
  code: |
    import numpy as np


    def roc_curve(y_true: np.ndarray, y_score: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        fpr = tpr = [0.0]
        groups = {}
        for i in range(len(y_score)):
            if y_score[i] not in groups:
                groups[y_score[i]] = []
            groups[y_score[i]].append(y_true[i])
        positives = sum(y_true == 1)
        negatives = sum(y_true != 1)
        tp = 0
        fp = 0
        for score in sorted(groups, reverse=True):
            for label in groups[score]:
                if label == 1:
                    tp += 1
                else:
                    fp += 1
            fpr.append(fp / negatives)
            tpr.append(tp / positives)
        return np.array(fpr), np.array(tpr)

- exercise: roc_curve
  fault: The sorted scores are put through set afterwards, which loses their order.
  lines: [3]
  code: |
    def roc_curve(y_true, y_score):
        high_to_low = sorted(y_score, reverse=True)
        thresholds = list(set(high_to_low))
        false_rates = [0]
        true_rates = [0]
        for t in thresholds:
            tp = fp = tn = fn = 0
            for i in range(len(y_true)):
                if y_score[i] >= t and y_true[i] == 1:
                    tp += 1
                elif y_score[i] >= t:
                    fp += 1
                elif y_true[i] == 1:
                    fn += 1
                else:
                    tn += 1
            false_rates.append(fp / (fp + tn))
            true_rates.append(tp / (tp + fn))
        return (false_rates, true_rates)

- exercise: roc_curve
  fault: np.isclose treats scores that differ very slightly as tied, so points are dropped.
  lines: [8]
  code: |
    import numpy as np


    def roc_curve(y_true: np.ndarray, y_score: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        order = np.argsort(y_score)[::-1]
        scores = y_score[order]
        positive = y_true[order] == 1
        changes = ~np.isclose(scores[1:], scores[:-1])
        ends = np.append(changes, True)
        tps = np.r_[0, np.cumsum(positive)[ends]]
        fps = np.r_[0, np.cumsum(~positive)[ends]]
        return fps / fps[-1], tps / tps[-1]

- exercise: roc_curve
  fault: drop_duplicates keeps the first row of each tied score, before the rest of the tie is counted.
  lines: [10]
  code: |
    import numpy as np
    import pandas as pd


    def roc_curve(y_true: np.ndarray, y_score: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        df = pd.DataFrame({"score": y_score, "pos": y_true == 1})
        df = df.sort_values("score", ascending=False)
        df["tpr"] = df["pos"].cumsum() / df["pos"].sum()
        df["fpr"] = (~df["pos"]).cumsum() / (~df["pos"]).sum()
        points = df.drop_duplicates("score")
        return np.r_[0.0, points["fpr"]], np.r_[0.0, points["tpr"]]

- exercise: roc_auc
  fault: The tied pairs are halved with floor division, which loses half a pair when their number is odd.
  lines: [16]
  code: |
    import numpy as np


    def roc_auc(y_true: np.ndarray, y_score: np.ndarray) -> float:
        wins = 0
        ties = 0
        pairs = 0
        for i in range(len(y_true)):
            for j in range(len(y_true)):
                if y_true[i] == 1 and y_true[j] != 1:
                    pairs += 1
                    if y_score[i] > y_score[j]:
                        wins += 1
                    elif y_score[i] == y_score[j]:
                        ties += 1
        points = wins + ties // 2
        return points / pairs

- exercise: roc_auc
  fault: The inner loop starts after i, so pairs in which the negative comes first are never counted.
  lines: [9]
  code: |
    def roc_auc(y_true, y_score):
        n = len(y_score)
        number_of_positives = list(y_true).count(1)
        number_of_negatives = n - number_of_positives
        credit = 0.0
        for i in range(n):
            if y_true[i] != 1:
                continue
            for j in range(i + 1, n):
                if y_true[j] == 1:
                    continue
                if y_score[i] > y_score[j]:
                    credit += 1
                if y_score[i] == y_score[j]:
                    credit += 0.5
        return credit / (number_of_positives * number_of_negatives)

- exercise: roc_auc
  fault: Each strip is a rectangle at the new height rather than a trapezoid, so ties get full credit.
  lines: [24]
  code: |
    import numpy as np


    def rates(y_true, y_score, threshold):
        tp = 0
        fp = 0
        for label, score in zip(y_true, y_score):
            if score >= threshold:
                if label == 1:
                    tp += 1
                else:
                    fp += 1
        positives = list(y_true).count(1)
        return fp / (len(y_true) - positives), tp / positives


    def roc_auc(y_true: np.ndarray, y_score: np.ndarray) -> float:
        curve = [(0, 0)]
        for threshold in sorted(set(y_score), reverse=True):
            curve.append(rates(y_true, y_score, threshold))
        area = 0
        for k in range(1, len(curve)):
            width = curve[k][0] - curve[k - 1][0]
            height = curve[k][1]
            area += width * height
        return area

- exercise: roc_auc
  fault: The number of pairs is the sum of the two class sizes rather than their product.
  lines: [10]
  code: |
    def roc_auc(y_true, y_score):
        ill = []
        healthy = []
        for label, score in zip(y_true, y_score):
            if label == 1:
                ill.append(score)
            else:
                healthy.append(score)

        all_pairs = len(ill) + len(healthy)
        higher = 0
        tied = 0
        for ill_score in ill:
            tied += healthy.count(ill_score)
            for healthy_score in healthy:
                if ill_score > healthy_score:
                    higher += 1
        return (higher + tied / 2) / all_pairs

- exercise: roc_auc
  fault: A double argsort gives tied scores different ranks instead of their average rank.
  lines: [8]
  code: |
    import numpy as np


    def roc_auc(y_true: np.ndarray, y_score: np.ndarray) -> float:
        """Normalised Mann-Whitney U statistic."""
        pos = y_true == 1
        n_pos, n_neg = pos.sum(), (~pos).sum()
        ranks = y_score.argsort().argsort() + 1
        u = ranks[pos].sum() - n_pos * (n_pos + 1) / 2
        return float(u / (n_pos * n_neg))

- exercise: roc_auc
  fault: Adding two boolean arrays is a logical or, so a win counts only as much as a tie.
  lines: [8]
  code: |
    import numpy as np


    def roc_auc(y_true: np.ndarray, y_score: np.ndarray) -> float:
        pos = y_score[y_true == 1][:, np.newaxis]
        neg = y_score[y_true != 1][np.newaxis, :]
        # two points for a win, one for a tie
        points = (pos > neg) + (pos >= neg)
        return float(points.mean() / 2)

- exercise: average_precision
  fault: The previous recall is never updated, so each step uses the whole recall.
  lines: [18]
  code: |
    import numpy as np


    def average_precision(y_true: np.ndarray, y_score: np.ndarray) -> float:
        total_positives = list(y_true).count(1)
        recall_before = 0
        area = 0
        for threshold in sorted(set(y_score), reverse=True):
            flagged = 0
            hits = 0
            for i in range(len(y_score)):
                if y_score[i] >= threshold:
                    flagged += 1
                    if y_true[i] == 1:
                        hits += 1
            precision_here = hits / flagged
            recall_here = hits / total_positives
            area += (recall_here - recall_before) * precision_here
        return area

- exercise: average_precision
  fault: At i = 0, recalls[i - 1] wraps round to the last recall instead of being 0.
  lines: [15]
  code: |
    def average_precision(y_true, y_score):
        thresholds = sorted(set(y_score))[::-1]
        precisions = []
        recalls = []
        for t in thresholds:
            chosen = []
            for label, score in zip(y_true, y_score):
                if score >= t:
                    chosen.append(label)
            precisions.append(chosen.count(1) / len(chosen))
            recalls.append(chosen.count(1) / list(y_true).count(1))

        ap = 0
        for i in range(len(thresholds)):
            step = recalls[i] - recalls[i - 1]
            ap = ap + step * precisions[i]
        return ap

- exercise: average_precision
  fault: list.sort returns None, which is assigned to the thresholds, so the loop raises TypeError.
  lines: [9]
  code: |
    import numpy as np


    def average_precision(y_true: np.ndarray, y_score: np.ndarray) -> float:
        different_scores = []
        for score in y_score:
            if score not in different_scores:
                different_scores.append(score)
        thresholds = different_scores.sort(reverse=True)

        result = 0.0
        old_recall = 0.0
        for threshold in thresholds:
            labels = list(y_true[y_score >= threshold])
            found = labels.count(1)
            new_recall = found / list(y_true).count(1)
            result += (new_recall - old_recall) * found / len(labels)
            old_recall = new_recall
        return result

- exercise: average_precision
  fault: The dict keeps only the last label for each score, so tied samples are lost.
  lines: [4]
  code: |
    def average_precision(y_true, y_score):
        labels_by_score = {}
        for score, label in zip(y_score, y_true):
            labels_by_score[score] = [label]

        positives = list(y_true).count(1)
        seen = 0
        found = 0
        answer = 0.0
        for score in sorted(labels_by_score, reverse=True):
            new_hits = labels_by_score[score].count(1)
            seen += len(labels_by_score[score])
            found += new_hits
            answer += (new_hits / positives) * (found / seen)
        return answer

- exercise: average_precision
  fault: The precisions are interpolated with a running maximum, which the task rules out.
  lines: [10]
  code: |
    import numpy as np


    def average_precision(y_true: np.ndarray, y_score: np.ndarray) -> float:
        thresholds = np.unique(y_score)[::-1]
        flagged = y_score >= thresholds[:, None]
        tp = (flagged & (y_true == 1)).sum(axis=1)
        precision = tp / flagged.sum(axis=1)
        recall = tp / tp[-1]
        precision = np.maximum.accumulate(precision[::-1])[::-1]
        return float(np.diff(recall, prepend=0) @ precision)

- exercise: average_precision
  fault: groupby is applied to samples sorted by label first, because the tuples are (label, score).
  lines: [7]
  code: |
    from itertools import groupby
    from operator import itemgetter


    def average_precision(y_true, y_score):
        samples = [(int(y == 1), s) for y, s in zip(y_true, y_score)]
        samples.sort(reverse=True)
        tp = n = 0
        total = 0.0
        for _, group in groupby(samples, key=itemgetter(1)):
            hits = [hit for hit, _ in group]
            tp += sum(hits)
            n += len(hits)
            total += sum(hits) * tp / n
        return total / tp

- exercise: best_threshold
  fault: Scores are tried from low to high with a strict <, so the lowest of the tied thresholds wins.
  lines: [7, 14]
  code: |
    import numpy as np


    def best_threshold(y_true: np.ndarray, y_score: np.ndarray, fp_cost: int, fn_cost: int) -> float:
        best_score = None
        lowest_cost = float("inf")
        for candidate in sorted(y_score):
            cost = 0
            for label, score in zip(y_true, y_score):
                if score >= candidate and label != 1:
                    cost += fp_cost
                elif score < candidate and label == 1:
                    cost += fn_cost
            if cost < lowest_cost:
                lowest_cost = cost
                best_score = candidate
        return best_score

- exercise: best_threshold
  fault: The best cost starts at 1000, so no threshold is chosen when all cost that much or more.
  lines: [14]
  code: |
    def cost_of(threshold, y_true, y_score, fp_cost, fn_cost):
        false_alarms = 0
        misses = 0
        for i in range(len(y_true)):
            flagged = y_score[i] >= threshold
            if flagged and y_true[i] != 1:
                false_alarms += 1
            if not flagged and y_true[i] == 1:
                misses += 1
        return fp_cost * false_alarms + fn_cost * misses


    def best_threshold(y_true, y_score, fp_cost, fn_cost):
        cheapest = 1000
        winner = 0
        for threshold in sorted(set(y_score), reverse=True):
            this_cost = cost_of(threshold, y_true, y_score, fp_cost, fn_cost)
            if this_cost < cheapest:
                cheapest = this_cost
                winner = threshold
        return winner

- exercise: best_threshold
  fault: The position found among the sorted thresholds is used to index the unsorted y_score.
  lines: [19]
  code: |
    import numpy as np


    def best_threshold(y_true: np.ndarray, y_score: np.ndarray, fp_cost: int, fn_cost: int) -> float:
        options = sorted(set(y_score), reverse=True)
        all_costs = []
        for option in options:
            fp = 0
            fn = 0
            for k in range(len(y_true)):
                if y_true[k] == 1:
                    if y_score[k] < option:
                        fn += 1
                elif y_score[k] >= option:
                    fp += 1
            all_costs.append(fp * fp_cost + fn * fn_cost)
        smallest = min(all_costs)
        where = all_costs.index(smallest)
        return y_score[where]

- exercise: best_threshold
  fault: The errors are taken as rates within each class rather than as counts.
  lines: [8]
  code: |
    import numpy as np


    def best_threshold(y_true: np.ndarray, y_score: np.ndarray, fp_cost: int, fn_cost: int) -> float:
        pos, neg = y_score[y_true == 1], y_score[y_true != 1]

        def cost(t):
            fp, fn = np.mean(neg >= t), np.mean(pos < t)
            return fp_cost * fp + fn_cost * fn

        candidates = np.unique(y_score)[::-1]
        return float(min(candidates, key=cost))

- exercise: best_threshold
  fault: Infinity is added as a candidate, so it is returned when flagging nothing costs least.
  lines: [5]
  code: |
    import numpy as np


    def best_threshold(y_true: np.ndarray, y_score: np.ndarray, fp_cost: int, fn_cost: int) -> float:
        grid = np.r_[np.inf, np.unique(y_score)[::-1]]
        pos = np.sort(y_score[y_true == 1])
        neg = np.sort(y_score[y_true != 1])
        fn = np.searchsorted(pos, grid)
        fp = neg.size - np.searchsorted(neg, grid)
        costs = fp_cost * fp + fn_cost * fn
        return float(grid[costs.argmin()])

- exercise: best_threshold
  fault: argmin gives the position of the cheapest row rather than its score, which is the index label.
  lines: [14]
  code: |
    import pandas as pd


    def best_threshold(y_true, y_score, fp_cost, fn_cost):
        by_score = (
            pd.DataFrame({"score": y_score, "pos": y_true == 1, "neg": y_true != 1})
            .groupby("score")
            .sum()
            .sort_index(ascending=False)
        )
        fp = by_score["neg"].cumsum()
        fn = by_score["pos"].sum() - by_score["pos"].cumsum()
        cost = fp_cost * fp + fn_cost * fn
        return float(cost.argmin())
