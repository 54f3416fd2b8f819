format: 1
title: F1 and Fβ
exercise: f1
intro: |
  Precision is P = TP / (TP + FP) and recall is R = TP / (TP + FN), where TP counts hits, FP false alarms and FN
  misses. An F-score joins them in one number, which lies between the two.

      F1 = 2PR / (P + R)
      Fβ = (1 + β²)PR / (β²P + R)

  F1 is their harmonic mean: one over the mean of 1/P and 1/R. Fβ, said "F-beta", has a dial β, any number above
  0, which sets how much each of the two counts. With β = 1 it is F1.

misconceptions:
  missing-brackets: >
    Without brackets, only the first term is divided by. Put the whole denominator in brackets.
  harmonic-upside-down: >
    That is the mean of the reciprocals, 1/P and 1/R. The harmonic mean is one over that.
  fbeta-unscaled: >
    The factor in front has to be 1 + β², so that a model with P = R = 1 scores 1 for every β.
  errors-at-full-weight: >
    That weighs the hits too lightly. F1 joins two fractions that each have TP in them, so TP counts twice
    against FP and FN.
  limit-of-one-term: >
    β² is in the numerator and in the denominator, so neither runs away alone. For every β, Fβ lies between
    P and R.
  harmonic-is-minimum: >
    The harmonic mean leans towards the lower score, but lies above it unless the two are equal.
  best-single-score: >
    F1 does not reward a model for its better score. It is held down by the worse one.

questions:
  - id: f1-formula
    title: The formula for F1
    text: Write F1 in terms of precision P and recall R, or in terms of the counts.
    kind: formula
    names: [P, R, TP, FP, FN, TN]
    answer: F1
    mistakes:
      arithmetic-mean: (P + R) / 2
      geometric-mean: sqrt(P * R)
      f1-without-2: P * R / (P + R)
      harmonic-upside-down: (P + R) / (2 * P * R)
      missing-brackets: 2 * P * R / P + R
      errors-at-full-weight: TP / (TP + FP + FN)
      f1-uses-tn: [(TP + TN) / n, 2 * TP / (2 * TP + FP + FN + TN)]
    hint: It is the harmonic mean. Take the mean of 1/P and 1/R, and turn it upside down.
    explanation: |
      F1 is the harmonic mean of precision and recall: one over the mean of 1/P and 1/R. Clearing the
      fractions gives 2PR / (P + R). In the counts it is 2TP / (2TP + FP + FN).

  - id: fbeta-formula
    title: The formula for Fβ
    exercise: fbeta
    text: Write Fβ in terms of precision P, recall R and β, or in terms of the counts and β.
    kind: formula
    names: &with-beta [P, R, β, TP, FP, FN, TN]
    answer: Fβ
    mistakes:
      beta-reversed: (1 + β^2) * P * R / (P + β^2 * R)
      beta-not-squared:
        - (1 + β) * P * R / (β * P + R)
        - (1 + β^2) * P * R / (β * P + R)
        - (1 + β) * P * R / (β^2 * P + R)
      beta-ignored: F1
      fbeta-unscaled: [P * R / (β^2 * P + R), 2 * P * R / (β^2 * P + R), (1 + β)^2 * P * R / (β^2 * P + R)]
      missing-brackets: (1 + β^2) * P * R / β^2 * P + R
    hint: Start from F1 = 2PR / (P + R). The 2 becomes 1 + β², and one term below the line gets a β².
    explanation: |
      Fβ = (1 + β²)PR / (β²P + R). It is a harmonic mean in which recall has β² times the weight of precision.

      The counts show it best: (1 + β²)TP / ((1 + β²)TP + β²FN + FP). Below the line, a miss weighs as
      much as β² false alarms. With β = 1 you get F1.

  - id: fbeta-limits
    title: The two ends of Fβ
    exercise: fbeta
    text: Fβ = (1 + β²)PR / (β²P + R), where P is precision and R is recall, and both are above 0.
    parts:
      - ask: What does Fβ tend to as β → 0?
        kind: formula
        names: &with-f1 [P, R, F1, β, TP, FP, FN, TN]
        answer: P
        mistakes: {beta-reversed: R, beta-ignored: F1, limit-of-one-term: [0, 1, P * R]}
      - ask: What does Fβ tend to as β → ∞?
        kind: formula
        names: *with-f1
        answer: R
        mistakes: {beta-reversed: P, beta-ignored: F1, limit-of-one-term: [0, 1, P * R]}
    hint: Put β = 0 into the formula and cancel. For a huge β, keep only the terms that have β² in them.
    explanation: |
      As β → 0 the terms with β² vanish, which leaves PR / R = P. For β → ∞, divide above and below by β²:
      (1/β² + 1)PR / (P + R/β²) tends to PR / P = R. With P = 0.9 and R = 0.3:

      | β  | 0.01 | 0.5 | 1 | 2 | 100 |
      | Fβ | {{1.0001 * 0.27 / (0.0001 * 0.9 + 0.3):3}} | {{1.25 * 0.27 / (0.25 * 0.9 + 0.3):3}} | {{2 * 0.27 / (0.9 + 0.3):3}} | {{5 * 0.27 / (4 * 0.9 + 0.3):3}} | {{10001 * 0.27 / (10000 * 0.9 + 0.3):3}} |

      So β is a dial that runs from pure precision to pure recall.

  - id: f1-in-counts
    title: F1 without P and R
    text: Write F1 in terms of the counts alone.
    kind: formula
    names: [TP, FP, FN, TN]
    answer: 2 * TP / (2 * TP + FP + FN)
    mistakes:
      errors-at-full-weight: TP / (TP + FP + FN)
      f1-without-2: TP / (2 * TP + FP + FN)
      f1-uses-tn: [(TP + TN) / n, 2 * TP / (2 * TP + FP + FN + TN)]
      arithmetic-mean: (P + R) / 2
    hint: F1 is 2 / (1/P + 1/R). Both 1/P and 1/R have TP below the line, so they are easy to add.
    explanation: |
      1/P + 1/R = (TP + FP) / TP + (TP + FN) / TP = (2TP + FP + FN) / TP, and F1 is 2 over that:
      2TP / (2TP + FP + FN). This form has one division, and gives 0 for a model that has errors and no hits,
      where 2PR / (P + R) would divide by zero.

  - id: f1-from-scores
    title: F1 of a lopsided model
    draw: {P: 0.7 to 0.95 by 0.05, R: 0.1 to 0.45 by 0.05}
    text: A model has a precision of {{P}} and a recall of {{R}}. What is its F1?
    kind: number
    answer: F1
    hint: Divide twice the product of the two by their sum. The result lies nearer to the lower one.
    explanation: |
      F1 = 2 × {{P}} × {{R}} / ({{P}} + {{R}}), which is {{F1:3}}. The arithmetic mean would be
      {{(P + R) / 2}}. F1 stays nearer to the weak score, so the only way to a good F1 is to be good at both.

  - id: fbeta-from-counts
    title: Fβ step by step
    exercise: fbeta
    draw: {TP: 12 to 48 by 2, FP: 2 to 30, FN: 2 to 30, TN: 100 to 200 by 10, β: [0.5, 2, 3]}
    text: A model has TP = {{TP}}, FP = {{FP}}, FN = {{FN}} and TN = {{TN}}.
    parts:
      - {ask: "What is its precision?", kind: number, answer: P}
      - {ask: "What is its recall?", kind: number, answer: R}
      - {ask: "What is its Fβ for β = {{β}}?", kind: number, answer: Fβ}
    hint: TN is not needed. In the last part, square β first.
    explanation: |
      P = {{TP}}/{{TP + FP}} and R = {{TP}}/{{TP + FN}}. With β² = {{β^2}},
      Fβ = {{1 + β^2}} × P × R / ({{β^2}} × P + R), which is {{Fβ:3}}.

      As a check, it lies between P ({{P:3}}) and R ({{R:3}}). Compared with F1 ({{F1:3}}), a β above 1 moves it
      towards R, and a β below 1 towards P.

  - id: fbeta-for-a-beta
    title: The formula for one β
    exercise: fbeta
    draw: {β: [0.5, 2, 3, 4]}
    text: Write Fβ for β = {{β}}, with no β left in it.
    kind: formula
    names: [P, R, TP, FP, FN]
    answer: Fβ
    hint: Work out β², and put it into both places in (1 + β²)PR / (β²P + R).
    explanation: |
      β² = {{β^2}}, so Fβ = {{1 + β^2}}PR / ({{β^2}}P + R). Although β² stands beside P, it is recall's weight: divide
      above and below by PR, and you get {{1 + β^2}} / (1/P + {{β^2}}/R).

      So here precision has {{1 / (1 + β^2):0%}} of the weight, and recall {{β^2 / (1 + β^2):0%}}. A β below 1 favours
      precision, and a β above 1 favours recall.

  - id: choose-beta
    title: Choosing β
    exercise: fbeta
    text: >
      A model picks which X-rays a doctor should look at again. Few of them show a tumour. A missed one is far worse
      than a needless second look, but those take time too. Which of these scores should you tune it for?
    kind: choice
    options:
      - {text: Fβ with β = 0.5, mistake: beta-reversed}
      - {text: Fβ with β = 1, mistake: errors-cost-the-same}
      - {text: Fβ with β = 2, right: yes}
      - text: Accuracy
        mistake: high-accuracy-is-good
        why: Few X-rays show a tumour, so flagging none would score well.
    hint: Misses lower recall. As β grows, does Fβ move towards precision or towards recall?
    explanation: |
      Misses matter most, so recall should weigh more, and that takes a β above 1. With β = 2 recall has
      β² = 4 times the weight of precision, so needless second looks still lower the score. Whether that keeps the
      doctor's pile small enough depends on how common tumours are, so count the flags too.

  - id: f1-facts
    title: What F1 sees
    text: A model's precision and recall are different, and both are above 0. Which of these are true of its F1?
    kind: choices
    options:
      - {text: It rises if more true negatives are added to the test set, mistake: f1-uses-tn}
      - text: It is lower than (P + R) / 2
        right: yes
        why: The harmonic mean of two different numbers is below their arithmetic mean.
      - {text: It is sure to stay the same if the other class is called positive, mistake: f1-symmetric}
      - text: It stays the same if precision and recall trade values
        right: yes
        why: 2PR / (P + R) treats P and R alike.
      - {text: It equals the lower of precision and recall, mistake: harmonic-is-minimum}
    hint: Write F1 in P and R, and again in the counts. What appears in it, and what does not?
    explanation: |
      F1 = 2TP / (2TP + FP + FN). FP and FN play the same part in it, so P and R can trade places. TN plays
      none, so it matters which class is positive: with TP = 90, FP = 9, FN = 0 and TN = 1, F1 is
      {{180 / 189:2}}, and from the other class's side it is {{2 / 11:2}}.

  - id: f1-which-model
    title: Which model has the better F1?
    draw: {P: 0.85 to 0.99 by 0.02, R: 0.3 to 0.6 by 0.05, even: 0.5 to 0.7 by 0.02}
    require: [abs(F1 - even) > 0.01, (P + R) / 2 > even, R < even]
    text: |
      You will ship whichever model has the higher F1.

      |         | precision | recall   |
      | model A | {{P:2}}   | {{R:2}}  |
      | model B | {{even:2}} | {{even:2}} |
    parts:
      - {ask: "What is model A's F1?", kind: number, answer: F1}
      - ask: Which do you ship?
        kind: choice
        shuffle: no
        options:
          - {text: model A, right: F1 > even, mistake: best-single-score}
          - {text: model B, right: F1 < even, mistake: harmonic-is-minimum}
    hint: Use 2PR / (P + R) for both. What does it give when P and R are equal?
    explanation: |
      A's F1 is 2 × {{P}} × {{R}} / {{P + R}}, or {{F1:3}}. When precision equals recall, F1 equals them both,
      so B's is {{even}}. The arithmetic mean would give A {{(P + R) / 2}}, and make it look better than it is.

  - id: recall-for-a-target
    title: The recall that a target demands
    draw: {P: 0.5 to 0.7 by 0.05, target: P + 0.04 to P + 0.1 by 0.01}
    let: {R: target * P / (2 * P - target)}
    text: A model's precision is stuck at {{P}}. What recall does it need for an F1 of {{target}}?
    kind: number
    answer: R
    mistakes: {arithmetic-mean: 2 * target - P, geometric-mean: target^2 / P, harmonic-is-minimum: target}
    hint: Write F1 as a harmonic mean, 2/F1 = 1/P + 1/R, and solve for R.
    explanation: |
      The reciprocals are what is averaged: 1/P + 1/R = 2/F1. So 1/R = 2/{{target}} − 1/{{P}}, and R is
      {{R:3}}. Even a perfect recall would only lift F1 to {{2 * P / (P + 1):3}}.

  - id: f1-in-counts-drawn
    stands_in_for: f1-in-counts
    title: F1 straight from the counts
    draw: {TP: 5 to 40, FP: 1 to 30, FN: 1 to 30, TN: 50 to 200 by 10}
    text: A model has TP = {{TP}}, FP = {{FP}}, FN = {{FN}} and TN = {{TN}}. What is its F1?
    kind: number
    answer: F1
    mistakes:
      errors-at-full-weight: TP / (TP + FP + FN)
      f1-without-2: TP / (2 * TP + FP + FN)
      f1-uses-tn: [accuracy, 2 * TP / (2 * TP + FP + FN + TN)]
      arithmetic-mean: (P + R) / 2
    hint: In the counts, the hits appear twice, each kind of error once, and the true negatives not at all.
    explanation: |
      F1 = 2TP / (2TP + FP + FN) = {{2 * TP}}/{{2 * TP + FP + FN}}, which is {{F1:3}}.
