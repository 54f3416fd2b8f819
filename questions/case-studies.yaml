format: 1
title: Breast cancer and card fraud
exercise: recall
intro: |
  Two real tasks: finding malignant tumours, and finding fraud among card payments. Those are the positive
  classes. A model is fitted on training data, and judged on a test set that was held back.

  A confusion matrix has a row for each actual class, with label 0 first: [[TN, FP], [FN, TP]]. FP counts false
  alarms and FN misses.

      accuracy  = (TP + TN) / n
      precision = TP / (TP + FP)
      recall    = TP / (TP + FN)
      F1        = 2TP / (2TP + FP + FN)

misconceptions:
  training-score-is-real: >
    The model was fitted to the training samples, so its score on them flatters it. Only samples that it has
    not seen tell how it will do on new ones.
  bigger-set-is-better: >
    More samples make an estimate steadier, but cannot remove its bias. The model has seen these ones.
  tiny-gap-is-nothing: >
    Both accuracies are near 1 because honest payments are. All that matters is in the small part that is
    left, so count the errors.
  baseline-decides: >
    Accuracy cannot show that either. A model that catches every fraud, with one false alarm for each, has exactly
    the baseline's accuracy.
  blame-the-test-set: >
    The figure is measured well, and a larger test set would give the same. It is the wrong thing to measure.
  metric-is-miscomputed: >
    The figure is right. Accuracy really is that high for a model that does nothing, and that is the trouble.
  benign-as-positive: >
    That is the share of the benign tumours that are cleared. Malignant is the label 0 here, so its row is the
    top one.
  counts-depend-on-model: >
    TP + FN is the number of real positives. It belongs to the test set, and no model can change it.

questions:
  - id: cancer-matrix
    title: "Breast cancer: the test matrix"
    exercise: confusion_counts
    let: &cancer {TN: 88, FP: 3, FN: 5, TP: 47}
    text: >
      A logistic regression is tested on 143 tumours, of which 52 are malignant. It calls 5 of the malignant
      ones benign, and 3 of the benign ones malignant.
    parts: &tumour-parts
      - ask: Fill in the confusion matrix.
        kind: matrix
        rows: [benign, malignant]
        columns: [called benign, called malignant]
        answer: &matrix [[TN, FP], [FN, TP]]
        mistakes:
          transposed: [[TN, FN], [FP, TP]]
          top-left-is-tp: [[TP, FP], [FN, TN]]
          wrong-positive-class: [[TP, FN], [FP, TN]]
          total-for-cell: [[TN + FP, FP], [FN, TP + FN]]
      - {ask: "What is the accuracy?", kind: number, answer: accuracy}
    hint: The two errors are given. Take each from the number of tumours in its row.
    explanation: |
      Of the 52 malignant tumours 5 are missed, which leaves TP = 47. Of the 143 − 52 = 91 benign ones 3 are
      flagged, which leaves TN = 88. The accuracy is (88 + 47) / 143, or {{accuracy:3}}.

  - id: cancer-precision
    title: "Breast cancer: is the alarm real?"
    exercise: precision
    let: *cancer
    text: |
      On its test set, a model that looks for malignant tumours has this confusion matrix.

      |           | called benign | called malignant |
      | benign    | 88            | 3                |
      | malignant | 5             | 47               |

      What share of the tumours that it calls malignant really are?
    kind: number
    answer: P
    hint: Look only at the column of tumours that it calls malignant.
    explanation: |
      It calls 3 + 47 = 50 tumours malignant, and 47 of them are. That is its precision, 47/50 = 0.94.

  - id: cancer-missed
    title: "Breast cancer: what 94% hides"
    let: *cancer
    text: >
      A model with an accuracy of 94.4% has the test matrix [[88, 3], [5, 47]], in scikit-learn's layout and
      with malignant as 1. What share of the patients with a malignant tumour are told that it is benign?
    kind: number
    answer: FN / (TP + FN)
    mistakes: &missed-share
      accuracy-instead: error_rate
      transposed: FP / (TP + FP)
      share-of-everything: FN / n
      wrong-positive-class: FP / (TN + FP)
    hint: Which row holds the malignant tumours? Take a share of that row alone.
    explanation: |
      The malignant tumours are the second row, 5 + 47 = 52, and 5 of them are missed. That is
      {{FN / (TP + FN):1%}}, or 1 − recall. The error rate of {{error_rate:1%}} sounds better because it spreads
      the errors over the benign cases too.

  - id: cancer-train-or-test
    title: "Breast cancer: which figure to report"
    exercise: accuracy
    text: |
      The same model is scored on the tumours that it was fitted to, and on others that were held back.

      |          | matrix               | accuracy |
      | training | [[261, 5], [9, 151]] | 0.967    |
      | test     | [[88, 3], [5, 47]]   | 0.944    |

      What should a hospital expect on new patients like these?
    kind: choice
    options:
      - {text: "About 0.967, since that rests on three times as many tumours", mistake: bigger-set-is-better}
      - {text: "About 0.944, give or take a few hundredths", right: yes}
      - {text: "About 0.961, from all 569 tumours together", mistake: training-score-is-real}
    hint: Which of these tumours were as new to the model as a new patient will be?
    explanation: |
      Only the test set stands in for new patients. It is small: each of its 143 tumours is worth 0.007 of
      accuracy, so another random split could easily give 0.92 or 0.97.

  - id: cancer-wrong-positive
    title: "Breast cancer: a label left as it came"
    let: *cancer
    text: |
      scikit-learn's breast cancer data has benign as 1 and malignant as 0. Someone forgets to swap them, and
      prints this.

          >>> confusion_matrix(y_true, y_pred)
          array([[47,  5],
                 [ 3, 88]])
    parts:
      - ask: What does recall_score(y_true, y_pred) return?
        kind: number
        answer: 88 / (88 + 3)
        mistakes: {top-left-is-tp: 47 / (47 + 5), precision-recall-swapped: 88 / (88 + 5)}
      - ask: What share of the malignant tumours does the model catch?
        kind: number
        answer: R
        mistakes: {benign-as-positive: TN / (TN + FP), precision-recall-swapped: P, accuracy-instead: accuracy}
    hint: The rows are the labels 0 and 1, in that order, and recall_score looks at the row of the label 1.
    explanation: |
      recall_score takes 1 as the positive class, so it gives the share of benign tumours that are cleared:
      88/91, or {{88 / 91:3}}. The malignant ones are the top row, and 47/52 or {{R:3}} of them are caught.
      Nothing warns of the mix-up, and the figure that comes out is the more flattering one.

  - id: fraud-dummy-matrix
    title: "Card fraud: the dummy's matrix"
    exercise: baseline_accuracy
    let: {TN: 71077, FP: 0, FN: 125, TP: 0}
    text: >
      A test set has 71,077 honest payments and 125 fraudulent ones. A dummy model always predicts the
      commonest class.
    parts: &dummy-parts
      - ask: Fill in its confusion matrix.
        kind: matrix
        rows: [honest, fraud]
        columns: [passed, flagged]
        answer: *matrix
        mistakes:
          transposed: [[TN, FN], [FP, TP]]
          top-left-is-tp: [[TP, FP], [FN, TN]]
          total-for-cell: [[TN, 0], [0, FN]]
      - ask: What is its accuracy?
        kind: number
        places: 4
        answer: accuracy
        mistakes: {accuracy-error-swapped: 1 - accuracy, accuracy-as-hits: 0}
    hint: Which class is the commonest? Every payment lands in that class's column.
    explanation: |
      It passes every payment, so the "flagged" column is empty: TN = 71,077 and FN = 125. Its accuracy is
      71,077 / 71,202, or {{accuracy:4}}. It catches no fraud, so its recall and its F1 are 0.

  - id: fraud-dummy-meaning
    title: "Card fraud: what 99.8% shows"
    exercise: baseline_accuracy
    text: >
      Among 284,807 card payments, 492 are fraudulent. A model reaches an accuracy of 99.8% on a random
      quarter of them. What does that show?
    kind: choice
    options:
      - {text: That it catches about 99.8% of the fraud, mistake: accuracy-instead}
      - {text: "That it has learned a great deal, since guessing scores 50%", mistake: baseline-is-chance}
      - {text: That about 99.8% of the payments that it flags are fraudulent, mistake: accuracy-instead}
      - {text: "Next to nothing, since passing every payment scores as much", right: yes}
      - {text: "That it is useless, since it does not beat the baseline", mistake: baseline-decides}
    retired:
      - {text: That it is ready for use, mistake: high-accuracy-is-good}
      - {text: That the test set was too small, mistake: blame-the-test-set}
      - {text: That the accuracy was computed wrongly, mistake: metric-is-miscomputed}
    hint: Work out the accuracy of a model that flags nothing at all.
    explanation: |
      Honest payments are 284,315 of 284,807, or {{284315 / 284807:2%}}. A model that never flags anything is
      right about all of those. So 99.8% fits an idle model. It also fits one that catches every fraud, with
      one false alarm for each. It takes precision and recall to tell the two apart.

  - id: fraud-scores
    title: "Card fraud: a real model"
    exercise: f1
    let: &fraud {TP: 85, FP: 23, FN: 33, TN: 71061}
    text: >
      On 71,202 payments, a logistic regression flags 108. Of those, 85 are fraudulent. It lets another 33
      frauds through.
    parts:
      - {ask: "What is its precision?", kind: number, answer: P}
      - {ask: "What is its recall?", kind: number, answer: R}
      - {ask: "What is its F1?", kind: number, answer: F1}
    hint: Find TP, FP and FN first. The number of payments is not needed.
    explanation: |
      Precision is 85/108 ≈ {{P:3}}, and recall is 85/118 ≈ {{R:3}}. F1 is 2 × 85 / (108 + 118) ≈ {{F1:3}}.
      The {{TN}} honest payments that were passed have no part in any of them, which is why these scores can
      tell this model from the dummy.

  - id: fraud-honest-passed
    title: "Card fraud: the fourth count"
    exercise: confusion_counts
    let: *fraud
    text: >
      Of 71,202 payments, 118 are fraudulent. A model flags 108 payments, and is right about 85 of them. How
      many true negatives does it have?
    kind: number
    places: 0
    answer: TN
    mistakes: {total-for-cell: [TN + FP, TN + FN], wrong-positive-class: TP}
    hint: How many payments are honest, and how many of those are flagged?
    explanation: |
      There are 71,202 − 118 = {{TN + FP}} honest payments, and 108 − 85 = 23 of them are flagged. That leaves
      {{TN}} that are honest and passed.

  - id: fraud-small-gap
    title: "Card fraud: a gain of 0.1%"
    exercise: error_rate
    text: >
      A test set has 71,202 payments, of which 118 are fraudulent. On it, a dummy that passes every payment has an
      accuracy of 0.99834, and a logistic regression has 0.99921. What do you tell a manager who says that the two
      are as good as equal?
    kind: choice
    options:
      - {text: "The regression makes fewer than half as many errors, and it catches fraud", right: yes}
      - {text: "They are, so use the dummy, which is cheaper", mistake: tiny-gap-is-nothing}
      - {text: "Both are excellent, so either will do", mistake: high-accuracy-is-good}
    hint: Turn each accuracy into a number of errors.
    explanation: |
      The error rates are 0.00166 and 0.00079, or 118 errors against 56. The dummy's errors are every fraud there
      is. Even if all of the regression's were misses, it would have caught 118 − 56 = 62 frauds.

  - id: fraud-same-split
    title: "Card fraud: a fair comparison?"
    exercise: confusion_counts
    text: |
      A report compares two models, each on 71,202 payments.

      |            | TP | FP | FN  | TN     |
      | dummy      | 0  | 0  | 125 | 71,077 |
      | regression | 85 | 23 | 33  | 71,061 |

      What is amiss?
    kind: choice
    options:
      - {text: "Nothing, since each model makes its own counts", mistake: counts-depend-on-model}
      - {text: The two were tested on different payments, right: yes}
      - text: The two should have the same TP + FP
        mistake: swapped-fp-fn
        why: TP + FP is how many payments a model flags, which is its own choice.
    hint: Count the real frauds in each row.
    explanation: |
      TP + FN counts the real frauds. It is 125 in the first row and 85 + 33 = 118 in the second, so the data
      was split anew between the two runs. Fix the split's seed, and score every model on the same test set.

  - id: cancer-matrix-drawn
    stands_in_for: cancer-matrix
    title: "Breast cancer: another hospital's matrix"
    exercise: confusion_counts
    draw: &hospital {TN: 70 to 99, FP: 2 to 9, FN: 2 to 9, TP: 30 to 60}
    text: >
      A model is tested on {{n}} tumours, of which {{TP + FN}} are malignant. It calls {{FN}} of the malignant ones
      benign, and {{FP}} of the benign ones malignant.
    parts: *tumour-parts
    hint: The two errors are given. Take each from the number of tumours in its row.
    explanation: |
      TP = {{TP + FN}} − {{FN}} = {{TP}}. There are {{n}} − {{TP + FN}} = {{TN + FP}} benign tumours, so
      TN = {{TN + FP}} − {{FP}} = {{TN}}. The accuracy is ({{TN}} + {{TP}}) / {{n}}, or {{accuracy:3}}.

  - id: cancer-precision-drawn
    stands_in_for: cancer-precision
    title: "Breast cancer: another hospital's alarms"
    exercise: precision
    draw: *hospital
    text: |
      What share of the tumours that this model calls malignant really are?

      |           | called benign | called malignant |
      | benign    | {{TN}}        | {{FP}}           |
      | malignant | {{FN}}        | {{TP}}           |
    kind: number
    answer: P
    hint: Look only at the column of tumours that it calls malignant.
    explanation: |
      It calls {{FP}} + {{TP}} = {{TP + FP}} tumours malignant, and {{TP}} of them are. That is its precision, {{P:3}}.

  - id: cancer-missed-drawn
    stands_in_for: cancer-missed
    title: "Breast cancer: another hospital's misses"
    draw: *hospital
    text: >
      A model has the test matrix [[{{TN}}, {{FP}}], [{{FN}}, {{TP}}]], in scikit-learn's layout and with malignant
      as 1. What share of the patients with a malignant tumour are told that it is benign?
    kind: number
    answer: FN / (TP + FN)
    mistakes: *missed-share
    hint: Which row holds the malignant tumours? Take a share of that row alone.
    explanation: |
      The malignant tumours are the second row, {{FN}} + {{TP}} = {{TP + FN}}, and {{FN}} of them are missed. That is
      {{FN / (TP + FN):3}}, or 1 − recall.

  - id: cancer-wrong-positive-drawn
    stands_in_for: cancer-wrong-positive
    title: "Breast cancer: benign as 1 again"
    draw: *hospital
    text: |
      Benign is labelled 1 and malignant 0, and scikit-learn prints this.

          >>> confusion_matrix(y_true, y_pred)
          array([[{{TP}},  {{FN}}],
                 [ {{FP}}, {{TN}}]])
    parts:
      - ask: What does recall_score(y_true, y_pred) return?
        kind: number
        answer: TN / (TN + FP)
        mistakes: {top-left-is-tp: R, precision-recall-swapped: TN / (TN + FN)}
      - ask: What share of the malignant tumours does the model catch?
        kind: number
        answer: R
        mistakes: {benign-as-positive: TN / (TN + FP), precision-recall-swapped: P, accuracy-instead: accuracy}
    hint: The rows are the labels 0 and 1, in that order, and recall_score looks at the row of the label 1.
    explanation: |
      recall_score takes 1 as the positive class, so it gives the share of benign tumours that are cleared:
      {{TN}}/{{TN + FP}}, or {{specificity:3}}. The malignant ones are the top row, and {{TP}}/{{TP + FN}} or {{R:3}} of
      them are caught.

  - id: fraud-dummy-matrix-drawn
    stands_in_for: fraud-dummy-matrix
    title: "Card fraud: the dummy at another bank"
    exercise: baseline_accuracy
    draw: {TN: 20000 to 60000 by 500, FN: 60 to 240}
    let: {FP: 0, TP: 0}
    text: >
      A test set has {{TN}} honest payments and {{FN}} fraudulent ones. A dummy model always predicts the commonest
      class.
    parts: *dummy-parts
    hint: Which class is the commonest? Every payment lands in that class's column.
    explanation: |
      It passes every payment, so the "flagged" column is empty. Its accuracy is {{TN}} / {{n}}, or {{accuracy:4}},
      and it catches no fraud.

  - id: fraud-scores-drawn
    stands_in_for: fraud-scores
    title: "Card fraud: a model at another bank"
    exercise: f1
    draw: &bank {TP: 60 to 110, FP: 10 to 60, FN: 15 to 50, TN: 40000 to 70000}
    text: >
      On {{n}} payments, a model flags {{TP + FP}}. Of those, {{TP}} are fraudulent. It lets another {{FN}} frauds
      through.
    parts:  # The usual mistakes give figures that are too alike when nearly every payment is honest.
      - ask: What is its precision?
        kind: number
        answer: P
        mistakes: {precision-recall-swapped: R, upside-down: (TP + FP) / TP, accuracy-instead: accuracy}
      - ask: What is its recall?
        kind: number
        answer: R
        mistakes: {precision-recall-swapped: P, recall-as-volume: (TP + FP) / (TP + FN), accuracy-instead: accuracy}
      - ask: What is its F1?
        kind: number
        answer: F1
        mistakes: {arithmetic-mean: (P + R) / 2, f1-without-2: P * R / (P + R)}
    hint: Find TP, FP and FN first. The number of payments is not needed.
    explanation: |
      Precision is {{TP}}/{{TP + FP}}, or {{P:3}}, and recall is {{TP}}/{{TP + FN}}, or {{R:3}}. F1 is
      2 × {{TP}} / ({{TP + FP}} + {{TP + FN}}), or {{F1:3}}.

  - id: fraud-honest-passed-drawn
    stands_in_for: fraud-honest-passed
    title: "Card fraud: the fourth count at another bank"
    exercise: confusion_counts
    draw: *bank
    text: >
      Of {{n}} payments, {{TP + FN}} are fraudulent. A model flags {{TP + FP}} payments, and is right about {{TP}} of
      them. How many true negatives does it have?
    kind: number
    places: 0
    answer: TN
    mistakes: {total-for-cell: [TN + FP, TN + FN], wrong-positive-class: TP}
    hint: How many payments are honest, and how many of those are flagged?
    explanation: |
      There are {{n}} − {{TP + FN}} = {{TN + FP}} honest payments, and {{TP + FP}} − {{TP}} = {{FP}} of them are
      flagged. That leaves {{TN}} that are honest and passed.

  - id: fraud-small-gap-drawn
    stands_in_for: fraud-small-gap
    title: "Card fraud: a small gain, counted"
    exercise: error_rate
    draw: {n: 50000 to 200000 by 50000, dummy: 0.997 to 0.9984 by 0.0002, model: 0.999 to 0.9996 by 0.0002}
    text: >
      On the same {{n}} payments, a dummy that passes everything has an accuracy of {{dummy:4}}, and a model has
      {{model:4}}. How many errors fewer does the model make?
    kind: number
    places: 0
    answer: (model - dummy) * n
    mistakes: {tiny-gap-is-nothing: 0}
    hint: Turn each accuracy into a number of errors.
    explanation: |
      The dummy makes {{1 - dummy}} × {{n}} = {{(1 - dummy) * n}} errors, which are all the frauds. The model makes
      {{(1 - model) * n}}, so {{(model - dummy) * n}} fewer.
