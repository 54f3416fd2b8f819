format: 1
title: Specificity and balanced accuracy
exercise: specificity
intro: |
  Each of these rates looks at one actual class alone.

  - Sensitivity is another name for recall: the share of the real positives (TP + FN) that are flagged.
  - Specificity is the share of the real negatives (TN + FP) that are cleared.
  - The false-positive rate is the share of the real negatives that are flagged.

  Balanced accuracy is the plain mean of every class's recall. With two classes, that is the mean of sensitivity
  and specificity.

misconceptions:
  balanced-always-half: >
    A constant answer has a recall of 1 on one class and of 0 on each of the others. The mean is 1/2 only
    when there are two classes.
  constant-scores-zero: >
    A constant answer is always right for one class, and that class's recall of 1 counts in the mean.
  row-for-column: >
    Sensitivity and specificity start from what people really are. This share starts from what they were told.
  specificity-as-precision: >
    Specificity is a share of the healthy. Even a small share of them can outnumber the ill, so it does not
    tell how many alarms are real.

questions:
  - id: specificity-formula
    title: Specificity from the counts
    text: Of the cases that really are negative, what share does a model clear? Write that in terms of the four counts.
    kind: formula
    names: [TP, FP, FN, TN]
    answer: specificity
    hint: A real negative is either cleared or flagged. Which counts are those?
    explanation: |
      A real negative is either cleared (TN) or flagged (FP), so specificity = TN / (TN + FP). It is the recall
      of the negative class.

  - id: screening-rates
    title: Sensitivity, specificity and their mean
    exercise: balanced_accuracy
    draw: &screening {TP: 20 to 45, FN: 5 to 20, FP: 20 to 90, TN: 600 to 900}
    text: |
      A screening test gives these results.

      |         | told healthy | told ill |
      | healthy | {{TN}}       | {{FP}}   |
      | ill     | {{FN}}       | {{TP}}   |
    parts:
      - ask: What is its sensitivity?
        kind: number
        answer: R
        mistakes: {sensitivity-specificity-swapped: specificity, sensitivity-as-precision: P}
      - {ask: "What is its specificity?", kind: number, answer: specificity}
      - {ask: "What is its balanced accuracy?", kind: number, answer: balanced_accuracy}
    hint: Sensitivity needs only the row of the ill, and specificity only the row of the healthy.
    explanation: |
      Each rate lies within one row. Sensitivity is {{TP}}/{{TP + FN}}, or {{R:3}}, and specificity is
      {{TN}}/{{TN + FP}}, or {{specificity:3}}. Balanced accuracy is their mean, {{balanced_accuracy:3}}. Plain
      accuracy is {{accuracy:3}}, since it hears mostly from the healthy.

  - id: false-positive-rate
    title: The false-positive rate
    draw: *screening
    text: >
      A scanner checks {{n}} parcels, of which {{TP + FN}} hold contraband. It flags {{TP + FP}} parcels, and
      {{FP}} of those turn out to be harmless. What is its false-positive rate?
    kind: number
    answer: FPR
    hint: It is a share of all the harmless parcels. How many of those are there?
    explanation: |
      There are {{n}} − {{TP + FN}} = {{TN + FP}} harmless parcels, and {{FP}} of them are flagged. So the rate is
      {{FPR:3}}, which is 1 − specificity. The officer who opens the flagged parcels sees something else: that
      {{1 - P:0%}} of the alarms are false.

  - id: balanced-three-classes
    title: Balanced accuracy with three classes
    exercise: balanced_accuracy
    draw: {oaks: 200 to 400 by 100, elms: [40, 50], yews: [10, 20], a: oaks - 30 to oaks - 5, b: 20 to 35, c: 2 to 7}
    text: |
      A model names trees from their leaves. What is its balanced accuracy? Round only at the end.

      |     | leaves   | named rightly |
      | oak | {{oaks}} | {{a}}         |
      | elm | {{elms}} | {{b}}         |
      | yew | {{yews}} | {{c}}         |
    kind: number
    answer: (a / oaks + b / elms + c / yews) / 3
    mistakes: {accuracy-instead: (a + b + c) / (oaks + elms + yews)}
    hint: Find the share that is named rightly for each tree by itself.
    explanation: |
      The recalls are {{a}}/{{oaks}}, {{b}}/{{elms}} and {{c}}/{{yews}}, and their mean is
      {{(a / oaks + b / elms + c / yews) / 3:3}}. Each class has one vote, however few its leaves. Plain accuracy
      is {{(a + b + c) / (oaks + elms + yews):3}}.

  - id: balanced-dummy
    title: The dummy's balanced accuracy
    exercise: balanced_accuracy
    draw: {classes: 3 to 8, share: 0.7 to 0.95 by 0.05}
    text: >
      A test set has {{classes}} classes, and the commonest makes up {{share:%}} of it. What is the balanced
      accuracy of always predicting that class?
    kind: number
    answer: 1 / classes
    mistakes: {accuracy-instead: share, balanced-always-half: 1/2, constant-scores-zero: 0}
    hint: What is its recall on the commonest class, and on each of the others?
    explanation: |
      Its recall is 1 on the commonest class and 0 on the other {{classes - 1}}, so the mean is 1/{{classes}}.
      The {{share:%}} has no effect, which is the point of balancing.

  - id: rule-out
    title: Which result can you trust?
    text: >
      A quick test has a sensitivity of 99.9% and a specificity of 60%. About one in ten of those who take it
      is ill. What is it good for?
    kind: choice
    options:
      - {text: A positive result all but proves the illness, mistake: sensitivity-as-precision}
      - {text: A negative result all but rules the illness out, right: yes}
      - {text: It seldom alarms a healthy person, mistake: sensitivity-specificity-swapped}
      - {text: About 60% of its positive results are right, mistake: specificity-as-precision}
    hint: Take 10,000 people, and fill in the confusion matrix.
    explanation: |
      Take 10,000 people.

      |         | negative | positive |
      | healthy | 5,400    | 3,600    |
      | ill     | 1        | 999      |

      Only 1 of the 5,401 negative results is wrong, while just {{999 / 4599:0%}} of the positive ones are right.
      A sensitive test sends people home safely, and a specific one has to confirm the rest.

  - id: rule-out-drawn
    stands_in_for: rule-out
    title: Trusting each result
    draw: {ill: 500 to 2000 by 500, caught: [0.95, 0.98, 0.99], cleared: 0.55 to 0.8 by 0.05}
    let: {TP: caught * ill, FN: ill - TP, TN: cleared * (10000 - ill), FP: 10000 - ill - TN}
    text: >
      A quick test has a sensitivity of {{caught:%}} and a specificity of {{cleared:%}}. Of 10,000 people who take it,
      {{ill}} are ill.
    parts:
      - ask: What share of its positive results are right?
        kind: number
        answer: P
        mistakes: {sensitivity-as-precision: caught, specificity-as-precision: cleared}
      - ask: What share of its negative results are right?
        kind: number
        answer: TN / (TN + FN)
        mistakes: {row-for-column: [cleared, caught]}
    hint: Fill in the confusion matrix first. Each result is one of its columns.
    explanation: |
      |         | negative | positive |
      | healthy | {{TN}}   | {{FP}}   |
      | ill     | {{FN}}   | {{TP}}   |

      Of the positive results {{TP}}/{{TP + FP}} are right, or {{P:3}}. Of the negative ones {{TN}}/{{TN + FN}} are, or
      {{TN / (TN + FN):3}}. This test can rule the illness out, but cannot confirm it.
