format: 1
title: ROC curves, AUC and average precision
exercise: roc_auc
intro: |
  A model gives each case a score, and a threshold flags every score at or above it.

  - The ROC curve has a point for each threshold: the share of negatives flagged (false-positive rate) and the
    share of positives flagged (true-positive rate).
  - AUC, the area under it, is the share of positive–negative pairs in which the positive scores higher. A tie
    counts as a half.
  - Average precision goes down the ranking, and weights the precision at each threshold by the recall gained
    there.

misconceptions:
  auc-reversed: >
    That is the share of pairs in the wrong order. AUC counts those in which the positive has the higher score.
  auc-from-labels: >
    That cuts the scores at 0.5 and judges the labels that result. AUC uses the order of the scores, and no
    one threshold.
  auc-as-accuracy: >
    AUC is about how pairs of cases are ordered. It belongs to no threshold, so it is neither an accuracy nor
    a recall.
  auc-as-calibration: >
    AUC sees only the order of the scores. It cannot tell whether they are good probabilities.
  ties: >
    A tied pair is neither in the right order nor in the wrong one, so it counts as a half. On the curve, tied
    scores make one diagonal step.
  threshold-excluded: >
    A score that equals the threshold is flagged too, since the rule is score ≥ threshold.
  precision-at-every-rank: >
    Average precision takes the precision only at the ranks where a positive is found, since recall rises
    only there.
  average-over-all-samples: >
    The sum of the precisions is divided by the number of positives, and not by the number of samples.
  chance-is-always-half: >
    It is AUC that is 1/2 for a model that knows nothing. For average precision that level is about the share of
    positives.
  small-rate-is-few: >
    A small false-positive rate is a share of a very large group. Turn it into a count, and set that beside
    the hits.

questions:
  - id: roc-point
    title: One point of a ROC curve
    exercise: roc_curve
    draw: &scores
      p1: 0.7 to 0.95 by 0.05
      p2: 0.45 to p1 - 0.05 by 0.05
      p3: 0.15 to p2 - 0.05 by 0.05
      n1: 0.55 to 0.9 by 0.05
      n2: 0.3 to n1 - 0.05 by 0.05
      n3: 0.15 to n2 - 0.05 by 0.05
      n4: 0.05 to n3 - 0.05 by 0.05
    let:
      TP: 2
      FN: 1
      FP: (n1 >= p2) + (n2 >= p2) + (n3 >= p2) + (n4 >= p2)
      TN: 4 - FP
    require: FP > 0
    text: |
      A model gives these scores.

      - Positives: {{p1:2}}, {{p2:2}} and {{p3:2}}.
      - Negatives: {{n1:2}}, {{n2:2}}, {{n3:2}} and {{n4:2}}.

      It flags every case whose score is at least {{p2:2}}. Find that point of its ROC curve.
    parts:
      - ask: What is the false-positive rate?
        kind: number
        answer: FPR
        mistakes: {fpr-among-flagged: FP / (TP + FP), share-of-everything: FP / n}
      - ask: What is the true-positive rate?
        kind: number
        answer: R
        mistakes: {threshold-excluded: 1/3, share-of-everything: TP / n}
    hint: Count the negatives, and then the positives, whose score is the threshold or more.
    explanation: |
      The threshold flags {{FP}} of the 4 negatives and 2 of the 3 positives, so the point is
      ({{FP}}/4, 2/3). Lowering the threshold moves the point up for each positive that it passes, and to the
      right for each negative.

  - id: auc-by-pairs
    title: AUC by counting pairs
    draw: *scores
    let:
      first: (p1 > n1) + (p1 > n2) + (p1 > n3) + (p1 > n4)
      second: (p2 > n1) + (p2 > n2) + (p2 > n3) + (p2 > n4)
      third: (p3 > n1) + (p3 > n2) + (p3 > n3) + (p3 > n4)
      AUC: (first + second + third) / 12
      TP: (p1 >= 0.5) + (p2 >= 0.5) + (p3 >= 0.5)
      TN: (n1 < 0.5) + (n2 < 0.5) + (n3 < 0.5) + (n4 < 0.5)
    require:  # No ties.
      - (p1 - n1) * (p1 - n2) * (p1 - n3) * (p1 - n4) != 0
      - (p2 - n1) * (p2 - n2) * (p2 - n3) * (p2 - n4) != 0
      - (p3 - n1) * (p3 - n2) * (p3 - n3) * (p3 - n4) != 0
    text: |
      A model gives these scores. What is the area under its ROC curve?

      - Positives: {{p1:2}}, {{p2:2}} and {{p3:2}}.
      - Negatives: {{n1:2}}, {{n2:2}}, {{n3:2}} and {{n4:2}}.
    kind: number
    answer: AUC
    mistakes: {auc-reversed: 1 - AUC, auc-from-labels: [(TP / 3 + TN / 4) / 2, (TP + TN) / 7]}
    hint: For each positive, count the negatives that score lower. How many pairs are there in all?
    explanation: |
      The area is the share of positive–negative pairs in which the positive scores higher. There are
      3 × 4 = 12 pairs. The three positives beat {{first}}, {{second}} and {{third}} of the negatives, so the
      area is {{first + second + third}}/12, or {{AUC:3}}.

  - id: auc-with-ties
    title: Tied scores
    text: Two positives score 0.8 and 0.5. Two negatives score 0.5 and 0.2. What is the area under the ROC curve?
    kind: number
    answer: (3 + 1/2) / 4
    mistakes: {ties: [3/4, 1], auc-reversed: 1/8}
    hint: List the four pairs of a positive and a negative. What is a tie worth?
    explanation: |
      Of the four pairs, three are in the right order and one is tied. The tie counts as a half, so the area is
      3.5/4 = 0.875. Code that walks through tied scores one at a time gets 0.75 or 1, depending on the order in
      which the samples happened to be stored.

  - id: auc-meaning
    title: What an AUC of 0.9 says
    text: A model for loan defaults has an AUC of 0.9. What does that mean?
    kind: choice
    options:
      - {text: It classifies 90% of the borrowers rightly, mistake: auc-as-accuracy}
      - {text: A borrower with a score of 0.9 defaults nine times in ten, mistake: auc-as-calibration}
      - {text: A random defaulter outscores a random non-defaulter nine times in ten, right: yes}
      - {text: It catches 90% of the defaulters, mistake: auc-as-accuracy}
    hint: AUC needs no threshold. Which of these statements needs only the order of the scores?
    explanation: |
      AUC is the chance that a random positive is ranked above a random negative, with a tie counted as a half.
      Accuracy and recall exist only once you choose a threshold, and vary with it.

  - id: auc-invariance
    title: What leaves AUC alone
    text: A model's scores lie between 0 and 1, and its AUC is 0.8. After which of these is it sure to be 0.8 still?
    kind: choices
    options:
      - text: Squaring every score
        right: yes
        why: Squaring keeps numbers between 0 and 1 in their order.
      - {text: Rounding every score to 0 or 1, mistake: auc-from-labels}
      - {text: Replacing every score s with 1 − s, mistake: auc-reversed, why: It would be 0.2.}
      - text: Copying every negative ten times
        right: yes
        why: Each pair is copied ten times, so the share in the right order stays.
    hint: For each change, ask whether the share of positive–negative pairs that are in order can move.
    explanation: |
      AUC depends only on the share of positive–negative pairs that are in order. It survives any change that
      keeps the order, and any change in the classes' sizes alone. Rounding creates ties, and 1 − s reverses
      every pair.

  - id: average-precision-ranked
    title: Average precision of a ranking
    exercise: average_precision
    draw: {a: 1 to 2, b: a + 1 to 5, c: b + 1 to 8}
    let:
      total: 1/a + 2/b + 3/c
      # The precision after k results is the number of hits so far over k, so a hit adds 1/k at each later k.
      from_a: (a <= 1) + 1/2 + 1/3 + 1/4 + 1/5 + 1/6 + 1/7 + 1/8
      from_b: (b <= 2)/2 + (b <= 3)/3 + (b <= 4)/4 + 1/5 + 1/6 + 1/7 + 1/8
      from_c: (c <= 3)/3 + (c <= 4)/4 + (c <= 5)/5 + (c <= 6)/6 + (c <= 7)/7 + 1/8
    text: >
      A search engine ranks 8 documents, with no ties. The only relevant ones are at ranks {{a}}, {{b}} and {{c}}.
      What is its average precision? Round only at the end.
    kind: number
    answer: total / 3
    mistakes:
      average-over-all-samples: total / 8
      precision-at-every-rank: (from_a + from_b + from_c) / 8
    hint: Stop at each relevant document. What share of the documents so far are relevant?
    explanation: |
      Stop at each relevant document and take the precision so far: 1/{{a}}, 2/{{b}} and 3/{{c}}. Each one raises
      recall by a third, so average precision is their mean, {{total / 3:3}}.

  - id: average-precision-of-nothing
    title: Average precision without skill
    exercise: average_precision
    draw: {positives: 10 to 90 by 10, n: 500 to 2000 by 500}
    text: >
      A test set has {{positives}} positives among {{n}} cases. A model gives every case the same score. What is its
      average precision?
    kind: number
    answer: positives / n
    mistakes: {chance-is-always-half: 1/2, precision-recall-swapped: 1}
    hint: With one score for all there is one threshold. What are its precision and its recall?
    explanation: |
      There is only one threshold, and it flags everything. Recall jumps from 0 to 1 at a precision of
      {{positives}}/{{n}}, so average precision is {{positives / n:3}}. Judge an average precision against the
      share of positives, as you would an accuracy against the commonest class.

  - id: roc-under-imbalance
    title: A fine ROC curve and a flood of alarms
    exercise: average_precision
    text: >
      One payment in 1,000 is fraudulent. A model's ROC curve passes through a true-positive rate of 0.9 at a
      false-positive rate of 0.01. At that threshold, about how many of its alarms are real?
    kind: choice
    options:
      - {text: 99 in 100, mistake: fpr-among-flagged}
      - {text: 90 in 100, mistake: sensitivity-as-precision}
      - {text: 50 in 100, mistake: small-rate-is-few}
      - {text: 8 in 100, right: yes}
    hint: Take 100,000 payments, and count the hits and the false alarms.
    explanation: |
      Among 100,000 payments are 100 frauds, and 90 are caught. Of the 99,900 honest payments, 999 are flagged.
      So the precision is 90/1,089, or about 8%. Both axes of a ROC curve ignore how rare the positives are. A
      precision–recall curve does not.

  - id: auc-with-ties-drawn
    stands_in_for: auc-with-ties
    title: A model with only two scores
    draw: {TP: 3 to 8, FN: 2 to 4, FP: 2 to 4, TN: 4 to 9}
    let:
      pairs: (TP + FN) * (TN + FP)
      tied: TP * FP + FN * TN
      AUC: (TP * TN + tied / 2) / pairs
    text: |
      A model gives every case one of two scores. What is the area under its ROC curve?

      |           | score 0.2 | score 0.8 |
      | negatives | {{TN}}    | {{FP}}    |
      | positives | {{FN}}    | {{TP}}    |
    kind: number
    answer: AUC
    mistakes: {ties: [TP * TN / pairs, (TP * TN + tied) / pairs], auc-reversed: 1 - AUC}
    hint: Count the pairs of a positive and a negative that are in order, and those that are tied.
    explanation: |
      Of the {{TP + FN}} × {{TN + FP}} = {{pairs}} pairs, {{TP}} × {{TN}} = {{TP * TN}} are in order, and
      {{TP}} × {{FP}} + {{FN}} × {{TN}} = {{tied}} are tied. A tie counts as a half, so the area is
      {{TP * TN + tied / 2}}/{{pairs}}, or {{AUC:3}}.

  - id: roc-under-imbalance-drawn
    stands_in_for: roc-under-imbalance
    title: From a ROC point to the alarms
    exercise: average_precision
    draw: {frauds: [100, 200, 500], caught: 0.7 to 0.95 by 0.05, flagged: [0.01, 0.02, 0.03]}
    let: {TP: caught * frauds, FP: flagged * (100000 - frauds)}
    text: >
      Of 100,000 payments, {{frauds}} are fraudulent. A model's ROC curve passes through a true-positive rate of
      {{caught}} at a false-positive rate of {{flagged}}. At that threshold, what share of its alarms are real?
    kind: number
    answer: P
    mistakes:
      fpr-among-flagged: 1 - flagged
      sensitivity-as-precision: caught
      precision-ignores-prevalence: caught / (caught + flagged)
    hint: Turn each rate into a count. One is a share of the frauds, and the other of the honest payments.
    explanation: |
      It catches {{TP}} frauds, and flags {{FP}} of the {{100000 - frauds}} honest payments. So the precision is
      {{TP}} / {{TP + FP}}, or {{P:3}}, however fine the curve looks.
