# What all topics share. docs/questions.md describes every key.
format: 1

start: [accuracy-values, accuracy-formula, which-metric, fbeta-limits, table-scores]

topics:
  - accuracy
  - confusion-matrix
  - imbalance
  - precision-recall
  - f-scores
  - case-studies
  - rates
  - agreement
  - averaging
  - curves
  - thresholds
  - evaluation

vocabulary: counts

vocabularies:
  counts:
    variables:
      TP: 1 to 500
      FP: 1 to 500
      FN: 1 to 500
      TN: 1 to 500
      β: 0.1 to 4 by 0.1
    let:
      n: TP + FP + FN + TN
      accuracy: (TP + TN) / n
      error_rate: 1 - accuracy
      P: TP / (TP + FP)
      R: TP / (TP + FN)
      F1: 2 * P * R / (P + R)
      Fβ: (1 + β^2) * P * R / (β^2 * P + R)
      specificity: TN / (TN + FP)
      FPR: 1 - specificity
      balanced_accuracy: (R + specificity) / 2
      MCC: (TP * TN - FP * FN) / sqrt((TP + FP) * (TP + FN) * (TN + FP) * (TN + FN))
    aliases:
      TP: [true positives, true positive]
      FP: [false positives, false positive]
      FN: [false negatives, false negative]
      TN: [true negatives, true negative]
      β: [beta, b]
      n: [total]
      accuracy: [acc]
      error_rate: [error rate]
      P: [precision, the precision, prec, ppv, positive predictive value]
      R: [recall, the recall, rec, sensitivity, tpr, true positive rate]
      F1: [F1 score, F_1]
      Fβ: [F_β, Fbeta, F_beta]
      specificity: [tnr, true negative rate]
      FPR: [false positive rate]
      balanced_accuracy: [balanced accuracy]
    # A part whose answer is just one of these names gets these mistakes, unless it lists its own.
    mistakes:
      accuracy:
        accuracy-as-hits: TP / n
        accuracy-as-positives: (TP + FN) / n
        accuracy-as-flagged: (TP + FP) / n
        accuracy-error-swapped: 1 - accuracy
      error_rate:
        accuracy-error-swapped: accuracy
        one-kind-of-error: [FP / n, FN / n]
      P:
        precision-recall-swapped: R
        upside-down: (TP + FP) / TP
        wrong-positive-class: TN / (TN + FN)
        accuracy-instead: (TP + TN) / n
        share-of-everything: TP / n
      R:
        precision-recall-swapped: TP / (TP + FP)
        recall-as-volume: (TP + FP) / (TP + FN)
        upside-down: (TP + FN) / TP
        wrong-positive-class: TN / (TN + FP)
        accuracy-instead: (TP + TN) / n
        share-of-everything: TP / n
      F1:
        arithmetic-mean: (P + R) / 2
        geometric-mean: sqrt(P * R)
        f1-without-2: P * R / (P + R)
      Fβ:
        beta-reversed: (1 + β^2) * P * R / (P + β^2 * R)
        beta-not-squared: (1 + β) * P * R / (β * P + R)
        beta-ignored: F1
      specificity:
        sensitivity-specificity-swapped: TP / (TP + FN)
        specificity-by-column: TN / (TN + FN)
        specificity-fpr-swapped: FP / (TN + FP)
        share-of-everything: TN / n
      FPR:
        fpr-among-flagged: FP / (TP + FP)
        specificity-fpr-swapped: specificity
        share-of-everything: FP / n
      balanced_accuracy:
        accuracy-instead: (TP + TN) / n
        balanced-with-precision: (P + R) / 2
      MCC:
        mcc-without-root: (TP * TN - FP * FN) / ((TP + FP) * (TP + FN) * (TN + FP) * (TN + FN))
        mcc-with-plus: (TP * TN + FP * FN) / sqrt((TP + FP) * (TP + FN) * (TN + FP) * (TN + FN))

misconceptions:
  accuracy-as-hits: >
    That counts only the true positives. A negative that is called negative is a right prediction too.
  accuracy-as-positives: >
    TP + FN is the number of cases that really are positive. It describes the data, and is the same for
    every model.
  accuracy-as-flagged: >
    TP + FP is the number of cases that the model flagged, rightly or wrongly. Accuracy counts right
    predictions.
  accuracy-error-swapped: >
    Accuracy and error rate have changed places. Accuracy is the share of right predictions, and error rate
    the share of wrong ones.
  one-kind-of-error: >
    That counts one kind of error. False alarms (FP) and misses (FN) are both wrong predictions.
  accuracy-instead: >
    That is the plain accuracy, which pools all the cases and lets the large class drown the small one.
  high-accuracy-is-good: >
    A high accuracy says little until you know what always answering with the commonest class would score.
  baseline-is-chance: >
    That is the score of guessing each class equally often. Always naming the commonest class does better,
    and needs no more skill.
  share-of-everything: >
    That divides by all the cases. This rate is a share of one group, which is one row or one column of the
    matrix.
  swapped-fp-fn: >
    FP and FN have changed places. The second word is what the model said, so a false positive is "healthy,
    but told ill" and a false negative is "ill, but told healthy".
  transposed: >
    Rows and columns have changed places, which swaps false alarms with misses. A row holds the cases that
    really are of a class, and a column those that were predicted to be.
  top-left-is-tp: >
    The top-left cell is not TP here. Labels go in rising order, so the negative class comes first and the
    layout is [[TN, FP], [FN, TP]].
  wrong-positive-class: >
    That is the score of the other class. The positive class is the one that you are looking for, and it
    has the label 1.
  total-for-cell: >
    A total has been taken for a single cell. The cases of a class, like the cases that were flagged, are
    part right predictions and part wrong ones.
  precision-recall-swapped: >
    Precision and recall have changed places. Precision asks how many of the flagged cases are real, so
    false alarms lower it. Recall asks how many of the real cases were flagged, so misses lower it.
  upside-down: >
    The fraction is upside down. The true positives are the part and go on top, so the result is never
    above 1.
  recall-as-volume: >
    That compares the number flagged with the number of real positives, so false alarms would raise it.
    Only the flags that were right count towards recall.
  precision-ignores-prevalence: >
    Precision is not a property of the test alone. False alarms come from the negatives, so it falls as
    they come to outnumber the positives.
  sensitivity-as-precision: >
    Sensitivity is the chance of a positive test if you are ill. The chance of being ill if the test is
    positive is precision, and it can be far lower.
  recall-depends-on-prevalence: >
    Recall looks only at the real positives. How many negatives stand beside them makes no difference to it.
  zero-over-zero: >
    0/0 has no value. Reporting 0 is a convention that keeps programs running, and neither 0 nor 1 follows
    from the definition.
  arithmetic-mean: >
    That is the arithmetic mean, which lets a high score make up for a low one. F1 is the harmonic mean,
    which stays nearer to the lower of the two.
  geometric-mean: >
    That is the geometric mean, √(P × R). F1 is the harmonic mean, which is lower unless P and R are equal.
  f1-without-2: >
    A factor of 2 is missing. Try a perfect model, with P = R = 1. Its F1 has to come out as 1.
  f1-uses-tn: >
    F1 is built from TP, FP and FN alone. True negatives appear in neither precision nor recall.
  f1-symmetric: >
    F1 depends on which class is called positive. Swapping the classes swaps TP with TN, and F1 counts the
    one and ignores the other.
  beta-reversed: >
    The weights are the wrong way round. A larger β favours recall, and to that end β² multiplies P in the
    denominator.
  beta-not-squared: >
    β enters as β², in the numerator and in the denominator alike.
  beta-ignored: >
    That is F1, which weighs precision and recall equally. Fβ does so only when β = 1.
  sensitivity-specificity-swapped: >
    Sensitivity and specificity have changed places. Sensitivity (recall) is about the ill, and how many
    are caught. Specificity is about the healthy, and how many are cleared.
  specificity-by-column: >
    That is the share of negative predictions that are right. Specificity is a share of the cases that
    really are negative, TN + FP.
  specificity-fpr-swapped: >
    Specificity is the share of negatives that are cleared, and the false-positive rate is the share that
    are flagged. They add up to 1, and this is the other one.
  fpr-among-flagged: >
    FP / (TP + FP) is the share of flags that are false, which is 1 − precision. The false-positive rate is
    a share of the real negatives, FP + TN.
  balanced-with-precision: >
    Balanced accuracy is the mean of each class's recall. Precision has no part in it.
  mcc-without-root: >
    The denominator is the square root of the product of the four totals. Without the root, a perfect model
    would not score 1.
  mcc-with-plus: >
    The errors count against the model, so FP × FN is subtracted. That is what lets MCC fall below 0.
  errors-cost-the-same: >
    That treats every error alike. When a miss and a false alarm cost different amounts, the model with
    fewer errors can be the dearer one.
  unweighted-mean: >
    That gives groups of different sizes the same weight. Go back to counts, add them up, and divide once.
  anything-between: >
    A share of a few cases moves in steps. Each case counts wholly or not at all, so only multiples of one
    step can occur.
  never-zero: >
    Nothing stops a model from getting every one of these cases wrong, so 0 is possible.
  never-perfect: >
    Nothing stops a model from getting every one of these cases right, so a perfect score is possible.
  count-for-share: >
    Those are counts. The metric is a share, so divide by the number of cases that it is about.
