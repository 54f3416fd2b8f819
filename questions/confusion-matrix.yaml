format: 1
title: The confusion matrix
exercise: confusion_counts
intro: |
  The confusion matrix counts the samples by their actual class, which picks the row, and their predicted class,
  which picks the column. Labels go in rising order, and with two classes 1 is the positive one.

  |          | predicted 0         | predicted 1         |
  | actual 0 | TN, true negatives  | FP, false positives |
  | actual 1 | FN, false negatives | TP, true positives  |

  "Positive" or "negative" is what the model said. "True" or "false" is whether it was right. Accuracy is the
  share of all samples that are predicted rightly.

misconceptions:
  true-means-positive: >
    "True" and "false" say whether the prediction was right. They do not say which class the case is in.
  always-two-by-two: >
    The matrix has a row and a column for every class. It is 2 × 2 only when there are two classes.
  pairs-unordered: >
    Reading a 3 as an 8 and reading an 8 as a 3 are different errors, and each has a cell of its own.
  diagonal-as-errors: >
    The diagonal holds the right predictions, where the predicted class is the actual one. The errors are
    everywhere else.
  matrix-symmetric: >
    Nothing makes the two directions of an error equally common, so the matrix need not be symmetric.

questions:
  - id: outcome-names
    title: Naming the four outcomes
    text: A smoke alarm is a classifier whose positive class is "fire". Name each outcome.
    parts:
      - ask: Burnt toast sets it off, and there is no fire.
        kind: choice
        shuffle: no
        options:
          - {text: true positive, mistake: true-means-positive}
          - {text: false positive, right: yes}
          - {text: false negative, mistake: swapped-fp-fn}
          - {text: true negative, mistake: true-means-positive}
      - ask: A cable smoulders and catches fire, and the alarm stays silent.
        kind: choice
        shuffle: no
        options:
          - {text: true positive, mistake: true-means-positive}
          - {text: false positive, mistake: swapped-fp-fn}
          - {text: false negative, right: yes}
          - {text: true negative, mistake: true-means-positive}
    hint: What did the alarm say? That is the second word. Was it right? That is the first.
    explanation: |
      Read the name from the back. The second word is what the alarm said, and the first is whether it was
      right.

      |         | silent         | rings          |
      | no fire | true negative  | false positive |
      | fire    | false negative | true positive  |

  - id: matrix-from-labels
    title: Filling in the matrix
    draw: &few {TP: 1 to 4, FP: 1 to 3, FN: 1 to 3, TN: 2 to 5}
    samples:
      rows: [y, ŷ]
      columns: {TP: [1, 1], FP: [0, 1], FN: [1, 0], TN: [0, 0]}
    text: |
      Here are the true labels y and the predictions ŷ for {{n}} samples. Fill in the confusion matrix.

      {{samples}}
    kind: matrix
    rows: [actual 0, actual 1]
    columns: [predicted 0, predicted 1]
    answer: &matrix [[TN, FP], [FN, TP]]
    mistakes: &layouts
      transposed: [[TN, FN], [FP, TP]]
      top-left-is-tp: [[TP, FP], [FN, TN]]
      wrong-positive-class: [[TP, FN], [FP, TN]]
    hint: Take one column at a time. Its y picks the row of the matrix, and its ŷ the column.
    explanation: |
      Each sample goes in one cell: y picks the row and ŷ the column.

      |          | predicted 0 | predicted 1 |
      | actual 0 | TN {{TN}}   | FP {{FP}}   |
      | actual 1 | FN {{FN}}   | TP {{TP}}   |

      As a check, the cells add up to {{n}}, and the bottom row to the {{TP + FN}} ones in y.

  - id: counts-signed-labels
    title: When the labels are −1 and +1
    draw: *few
    samples:
      rows: [y, ŷ]
      columns: {TP: [+1, +1], FP: [−1, +1], FN: [+1, −1], TN: [−1, −1]}
    text: |
      The positive class is +1 and the negative class is −1. The true labels are y and the predictions ŷ.

      {{samples}}
    parts:
      - ask: How many false positives are there?
        kind: number
        places: 0
        answer: FP
        mistakes: {swapped-fp-fn: FN, total-for-cell: TP + FP}
      - ask: How many true negatives are there?
        kind: number
        places: 0
        answer: TN
        mistakes: {wrong-positive-class: TP, total-for-cell: [TN + FP, TN + FN]}
    hint: The second word of the name tells you ŷ, and the first whether y is the same.
    explanation: |
      A false positive has ŷ = +1 and y = −1, and there are {{FP}}. A true negative has −1 in both rows, and
      there are {{TN}}. Only the name of the negative class has changed, so code that looks for the label 0
      would find no negatives here at all.

  - id: matrix-from-report
    title: From a report to a matrix
    draw: {n: 200 to 500 by 50, ill: 30 to 60, TP: 18 to ill - 3, FP: 5 to 30}
    let: {FN: ill - TP, TN: n - ill - FP}
    text: >
      A clinic tests {{n}} people, of whom {{ill}} are ill. The test calls {{TP + FP}} people ill, and is right
      about {{TP}} of those.
    parts:
      - ask: Fill in the confusion matrix.
        kind: matrix
        rows: [healthy, ill]
        columns: [told healthy, told ill]
        answer: *matrix
        mistakes: *layouts
      - {ask: "What is the test's accuracy?", kind: number, answer: accuracy}
    hint: One cell is given outright. Each of the others is a total minus what you already have.
    explanation: |
      Start from the one cell that is given, TP = {{TP}}, and subtract it from the totals.

      - Ill, but told healthy: FN = {{ill}} − {{TP}} = {{FN}}.
      - Healthy, but told ill: FP = {{TP + FP}} − {{TP}} = {{FP}}.
      - Everyone else: TN = {{n}} − {{ill}} − {{FP}} = {{TN}}.

      The accuracy is ({{TP}} + {{TN}}) / {{n}}, or {{accuracy:3}}.

  - id: sklearn-layout
    title: Reading scikit-learn's output
    exercise: confusion_matrix
    draw: {TN: 40 to 99, FP: 10 to 30, FN: 10 to 30, TP: 40 to 99}
    text: |
      The labels are 0 and 1, and 1 is the positive class. scikit-learn prints:

          >>> confusion_matrix(y_true, y_pred)
          array([[{{TN}}, {{FP}}],
                 [{{FN}}, {{TP}}]])
    parts:
      - ask: How many true positives are there?
        kind: number
        places: 0
        answer: TP
        mistakes: {top-left-is-tp: TN}
      - ask: How many positives did the model miss?
        kind: number
        places: 0
        answer: FN
        mistakes: {transposed: FP}
    hint: Rows are the actual classes and columns the predicted ones, and 0 comes first in both.
    explanation: |
      Rows are the actual classes and columns the predicted ones, both in rising order. So the positives are
      the second row: {{FN}} were predicted 0 and missed, and {{TP}} were predicted 1. Many textbooks put TP
      at the top left, so check the layout before you read any matrix.

  - id: matrix-relabelled
    title: The other class as positive
    exercise: confusion_matrix
    draw: {TN: 50 to 90, FP: 2 to 12, FN: 2 to 12, TP: 15 to 45}
    text: |
      A model has this confusion matrix.

      |          | predicted 0 | predicted 1 |
      | actual 0 | {{TN}}      | {{FP}}      |
      | actual 1 | {{FN}}      | {{TP}}      |

      Now every 0 is renamed 1 and every 1 is renamed 0, in the labels and the predictions alike. Fill in the
      new matrix.
    kind: matrix
    rows: [actual 0, actual 1]
    columns: [predicted 0, predicted 1]
    answer: [[TP, FN], [FP, TN]]
    by_name: no  # TP could be the old cell of that name, or the new one.
    mistakes:
      transposed: [[TP, FP], [FN, TN]]
      swapped-fp-fn: [[TN, FN], [FP, TP]]
    hint: Follow one cell. Where do the samples that were "actual 0, predicted 1" go?
    explanation: |
      Both the rows and the columns change places, which turns the matrix by half a circle:
      [[{{TP}}, {{FN}}], [{{FP}}, {{TN}}]]. The old misses are the new false alarms. The diagonal has the same
      sum as before, so accuracy does not care which class is called positive. Precision and recall do.

  - id: digits-matrix
    title: A matrix for ten digits
    exercise: confusion_matrix
    text: A model reads handwritten digits, 0 to 9.
    parts:
      - ask: How many cells does its confusion matrix have?
        kind: number
        places: 0
        answer: 10 * 10
        mistakes: {always-two-by-two: 4}
      - ask: How many cells of its confusion matrix count errors?
        kind: number
        places: 0
        answer: 10 * 10 - 10
        mistakes: {always-two-by-two: 2, diagonal-as-errors: 10, pairs-unordered: 45}
    hint: Each pair of an actual and a predicted digit has a cell. In which cells are the two the same?
    explanation: |
      There is a row for each actual digit and a column for each predicted one, so 10 × 10 = 100 cells. The
      10 on the diagonal count right answers, and each of the other 90 counts one way of being wrong.

  - id: matrix-three-classes
    title: Reading a larger matrix
    exercise: confusion_matrix
    draw: {a: 30 to 50, b: 1 to 9, c: 0 to 4, d: 1 to 9, e: 20 to 40, f: 0 to 5, g: 0 to 4, h: 0 to 5, i: 10 to 25}
    let:
      n: a + b + c + d + e + f + g + h + i
      accuracy: (a + e + i) / n
    text: |
      A camera sorts vehicles into three classes.

      |              | predicted car | predicted van | predicted bus |
      | actually car | {{a}}         | {{b}}         | {{c}}         |
      | actually van | {{d}}         | {{e}}         | {{f}}         |
      | actually bus | {{g}}         | {{h}}         | {{i}}         |
    parts:
      - ask: How many vans were taken for cars?
        kind: number
        places: 0
        answer: d
        mistakes: {transposed: b}
      - {ask: "What is the accuracy?", kind: number, answer: accuracy}
    hint: The row is what a vehicle really is. The right predictions are on the diagonal.
    explanation: |
      Vans are the second row, and "taken for a car" is the first column: {{d}}. The right predictions are on
      the diagonal, {{a}} + {{e}} + {{i}} = {{a + e + i}}, out of {{n}} vehicles. That is {{accuracy:3}}.

  - id: matrix-invariants
    title: What a better model cannot change
    exercise: confusion_matrix
    text: >
      You try several models on one test set. In each confusion matrix, rows are the actual classes and
      columns the predicted ones. What is sure to hold?
    kind: choices
    options:
      - text: Each row has the same sum for every model
        right: yes
        why: A row's sum is the number of samples in that class, which no model can change.
      - {text: Each column has the same sum for every model, mistake: transposed}
      - {text: Each matrix is symmetric, mistake: matrix-symmetric}
      - text: The model with the largest sum on the diagonal has the highest accuracy
        right: yes
        why: That sum is the number of right predictions, and n is the same for all.
    hint: When a model changes its mind about a sample, does the sample change its row or its column?
    explanation: |
      A model only chooses the column that each sample lands in. The row is fixed by the sample's label.
      So the rows' sums belong to the data, and a better model moves samples sideways, onto the diagonal.

  - id: digits-matrix-drawn
    stands_in_for: digits-matrix
    title: A matrix for many classes
    exercise: confusion_matrix
    draw: {K: 5 to 26}
    text: A model tells {{K}} species of bird apart by their song.
    parts:
      - ask: How many cells does its confusion matrix have?
        kind: number
        places: 0
        answer: K * K
        mistakes: {always-two-by-two: 4}
      - ask: How many cells of its confusion matrix count errors?
        kind: number
        places: 0
        answer: K * K - K
        mistakes: {always-two-by-two: 2, diagonal-as-errors: K, pairs-unordered: K * (K - 1) / 2}
    hint: Each pair of an actual and a predicted species has a cell. In which cells are the two the same?
    explanation: |
      There are {{K}} rows and {{K}} columns, so {{K * K}} cells. The {{K}} on the diagonal count right answers, and
      each of the other {{K * K - K}} counts one way of being wrong.
