format: 1
title: When one class is rare
exercise: baseline_accuracy
intro: |
  When one class is rare, a model that always names the commonest class has a high accuracy and finds nothing.
  That score is the baseline. A model that scores less may still be far more useful, so look at the rare class
  itself:

  - Recall is the share of the real positives that are flagged: TP / (TP + FN), where TP counts hits and FN
    misses.
  - Precision is the share of the flags that are real: TP / (TP + FP), where FP counts false alarms.
  - F1 is a mean of those two.

  If you are given only rates, imagine 100,000 people and count.

vocabularies:
  # Here P is the number of positives, and not precision.
  totals:
    variables: {P: 1 to 500, N: 1 to 500, TPR: 0.01 to 0.99 by 0.01, TNR: 0.01 to 0.99 by 0.01}
    aliases:
      P: [positives]
      N: [negatives]
      TPR: [recall, sensitivity]
      TNR: [specificity]

misconceptions:
  baseline-beats-all: >
    The baseline is a score to compare with, and a model can do better or worse. Work out both accuracies.
  accuracy-is-stable: >
    Accuracy mixes the two classes' rates in proportion to their sizes, so it moves when the mix does.
  rare-is-easier: >
    There are fewer ill people to find, but each healthy one is as likely as before to raise a false alarm.

questions:
  - id: always-healthy
    title: A test that always says "healthy"
    text: One person in a hundred has a certain disease. A "test" tells everyone that they are healthy.
    parts:
      - ask: What is its accuracy?
        kind: number
        answer: 99/100
        mistakes: {accuracy-error-swapped: 1/100, baseline-is-chance: 1/2, accuracy-as-hits: 0}
      - ask: What share of the ill does it find?
        kind: number
        answer: 0
        mistakes: {accuracy-instead: 99/100, wrong-positive-class: 1}
    hint: Take 100 people. About which of them is the test right?
    explanation: |
      Of 100 people it is right about the 99 who are healthy, so its accuracy is 99%. It finds none of the
      ill, who were the whole reason for testing. When one class is rare, accuracy mostly measures how the
      model does on the other.

  - id: majority-baseline
    title: The score that needs no skill
    draw: {billing: 40 to 190 by 10, delivery: 400 to 900 by 10, faults: 40 to 190 by 10}
    let: {n: billing + delivery + faults}
    text: >
      A help desk's test set has {{billing}} messages about billing, {{delivery}} about delivery and {{faults}}
      about faults. What is the best accuracy that a model can reach by giving the same answer every time?
    kind: number
    answer: max(billing, delivery, faults) / n
    mistakes: {baseline-is-chance: 1/3, accuracy-error-swapped: 1 - delivery / n}
    hint: Try each of the three answers in turn. How many messages does it get right?
    explanation: |
      The best constant answer is the commonest class, delivery. It is right {{delivery}} times in {{n}}, which
      is {{delivery / n:3}}. An accuracy near that figure tells little either way. A model that finds
      most of the faults may score less, and be worth far more.

  - id: beats-the-baseline
    title: Accuracy against doing nothing
    draw: {n: 1000 to 2000 by 500, bad: 20 to 60 by 5, TP: 10 to bad - 5, FP: 5 to 45}
    let: {FN: bad - TP, TN: n - bad - FP, baseline: 1 - bad / n}
    require: abs(accuracy - baseline) > 0.002
    text: >
      Of {{n}} welds, {{bad}} are cracked. A model finds {{TP}} of the cracked welds, and wrongly flags {{FP}}
      sound ones.
    parts:
      - {ask: "What is the model's accuracy?", kind: number, answer: accuracy}
      - ask: What is the accuracy of passing every weld unseen?
        kind: number
        answer: baseline
        mistakes: {baseline-is-chance: 1/2, accuracy-error-swapped: bad / n}
      - ask: Which does accuracy prefer?
        kind: choice
        shuffle: no
        options:
          - {text: the model, right: accuracy > baseline, mistake: high-accuracy-is-good}
          - {text: passing every weld, right: accuracy < baseline, mistake: baseline-beats-all}
    hint: Count errors. The model has misses and false alarms, and passing every weld has only misses.
    explanation: |
      The model makes {{FN}} misses and {{FP}} false alarms, so its accuracy is 1 − {{FN + FP}}/{{n}}, or
      {{accuracy:3}}. Passing every weld makes {{bad}} errors, for an accuracy of {{baseline:3}}.

      Accuracy prefers the model only if it has more hits than false alarms, as though needlessly checking a
      weld were as bad as leaving a crack in a bridge.

  - id: rarer-disease
    title: The same test, a rarer disease
    exercise: precision
    text: >
      A test catches 90% of the ill and wrongly flags 5% of the healthy. It moves from a hospital ward, where
      one in five is ill, to a street survey, where one in five hundred is. What happens?
    kind: choice
    options:
      - {text: Precision and recall both stay the same, mistake: precision-ignores-prevalence}
      - {text: Recall falls and precision stays the same, mistake: recall-depends-on-prevalence}
      - {text: Precision falls and recall stays the same, right: yes}
      - {text: Precision rises and recall stays the same, mistake: rare-is-easier}
    hint: Take 10,000 people in each place, and count the hits and the false alarms.
    explanation: |
      Take 10,000 people in each place.

      |        | ill   | hits  | false alarms | recall | precision |
      | ward   | 2,000 | 1,800 | 400          | 0.90   | {{1800 / (1800 + 400):2}} |
      | street | 20    | 18    | 499          | 0.90   | {{18 / (18 + 499):2}} |

      The hits shrink with the number of ill people, and the false alarms do not.

  - id: positive-result
    title: You tested positive
    exercise: precision
    draw: {prevalence: [0.002, 0.005, 0.01, 0.02], caught: [0.8, 0.85, 0.9, 0.95], flagged: 0.02 to 0.09 by 0.01}
    let:
      ill: 100000 * prevalence
      TP: ill * caught
      FP: (100000 - ill) * flagged
    text: >
      A disease affects {{prevalence:%}} of people. A test is positive for {{caught:%}} of those who have it, and
      for {{flagged:%}} of those who do not. Someone picked at random tests positive. What is the chance that
      they have the disease?
    kind: number
    answer: P
    mistakes:
      sensitivity-as-precision: caught
      precision-ignores-prevalence: caught / (caught + flagged)
      fpr-among-flagged: 1 - flagged
    hint: Take 100,000 people. How many of the ill test positive, and how many of the healthy?
    explanation: |
      Think of 100,000 people. Of the {{ill}} who are ill, {{TP}} test positive. Of the {{100000 - ill}} who are
      healthy, {{FP}} do. So the chance is {{TP}} / ({{TP}} + {{FP}}), or {{P:3}}.

      This is the test's precision. A small share of a large group outnumbers most of a small one.

  - id: more-negatives
    title: Ten times the negatives
    exercise: recall
    text: >
      A model catches 70% of the positives and clears 95% of the negatives. You copy each negative in the
      test set so that it occurs ten times, and test again. Which scores stay the same?
    kind: choices
    options:
      - {text: accuracy, mistake: accuracy-is-stable}
      - {text: precision, mistake: precision-ignores-prevalence}
      - text: recall
        right: yes
        why: TP and FN count positives only, and those have not changed.
      - text: F1
        mistake: precision-ignores-prevalence
        why: F1 falls with it.
      - text: the share of negatives that are flagged
        right: yes
        why: FP and TN both grow tenfold, so FP / (FP + TN) stays at 5%.
    hint: FP and TN grow tenfold, while TP and FN stay. Put that into each formula.
    explanation: |
      The top row of the matrix grows tenfold, and the bottom row stays. A rate within one row is untouched.
      Whatever mixes the rows changes: accuracy climbs towards 95%, while precision and F1 fall.

  - id: accuracy-from-rates
    title: Accuracy as a weighted mean
    exercise: accuracy
    vocabulary: totals
    text: >
      A test set has P positives and N negatives. A model is right about a share TPR of the positives, and a
      share TNR of the negatives. Write its accuracy with those four names. Mind that N is not the total.
    kind: formula
    answer: (TPR * P + TNR * N) / (P + N)
    mistakes:
      unweighted-mean: (TPR + TNR) / 2
      accuracy-as-hits: TPR * P / (P + N)
    hint: How many positives does it get right, and how many negatives?
    explanation: |
      It is right about TPR × P positives and TNR × N negatives, so its accuracy is
      (TPR × P + TNR × N) / (P + N). This is a mean of the two rates, weighted by the sizes of the classes.
      When N is 99 times P, the rate on the positives carries only 1% of the weight.

  - id: always-healthy-drawn
    stands_in_for: always-healthy
    title: An inspector who passes everything
    draw: {n: 200 to 1000 by 100, bad: 3 to 19}
    text: Of {{n}} tyres, {{bad}} are faulty. An inspector passes every one without looking.
    parts:
      - ask: What is the inspector's accuracy?
        kind: number
        answer: 1 - bad / n
        mistakes: {accuracy-error-swapped: bad / n, baseline-is-chance: 1/2, accuracy-as-hits: 0}
      - ask: What share of the faulty tyres does the inspector find?
        kind: number
        answer: 0
        mistakes: {accuracy-instead: 1 - bad / n, wrong-positive-class: 1}
    hint: About which of the tyres is the inspector right?
    explanation: |
      The inspector is right about the {{n - bad}} sound tyres, which is an accuracy of {{1 - bad / n:3}}, and finds
      none of the {{bad}} that matter.

  - id: rarer-disease-drawn
    stands_in_for: rarer-disease
    title: One test in two towns
    exercise: precision
    draw: {caught: [0.7, 0.8, 0.9], flagged: [0.02, 0.04, 0.05, 0.1], many: 1000 to 3000 by 500, few: [100, 200]}
    let:
      common: caught * many / (caught * many + flagged * (10000 - many))
      rare: caught * few / (caught * few + flagged * (10000 - few))
    text: A test catches {{caught:%}} of the ill, and wrongly flags {{flagged:%}} of the healthy.
    parts:
      - ask: What is its precision in a town where {{many}} of 10,000 people are ill?
        kind: number
        answer: common
        mistakes: {sensitivity-as-precision: caught, precision-ignores-prevalence: caught / (caught + flagged)}
      - ask: What is its precision in a town where {{few}} of 10,000 people are ill?
        kind: number
        answer: rare
        mistakes:
          sensitivity-as-precision: caught
          precision-ignores-prevalence: [common, caught / (caught + flagged)]
    hint: In each town, count the hits among the ill and the false alarms among the healthy.
    explanation: |
      | ill      | hits              | false alarms                 | precision    |
      | {{many}} | {{caught * many}} | {{flagged * (10000 - many)}} | {{common:3}} |
      | {{few}}  | {{caught * few}}  | {{flagged * (10000 - few)}}  | {{rare:3}}   |

      The hits shrink with the number of ill people, and the false alarms do not.

  - id: more-negatives-drawn
    stands_in_for: more-negatives
    title: Copying the negatives
    exercise: recall
    draw: {TP: 20 to 45, FN: 5 to 20, alarms: 2 to 12, cleared: 60 to 90, copies: [3, 5, 10]}
    let: {FP: copies * alarms, TN: copies * cleared}
    text: >
      A model has TP = {{TP}}, FP = {{alarms}}, FN = {{FN}} and TN = {{cleared}}. You copy each negative in the test
      set so that it occurs {{copies}} times, and test again.
    parts:
      - ask: What is its recall now?
        kind: number
        answer: R
        mistakes: {recall-depends-on-prevalence: TP / (TP + copies * FN), precision-recall-swapped: P}
      - ask: What is its precision now?
        kind: number
        answer: P
        mistakes: {precision-ignores-prevalence: TP / (TP + alarms), precision-recall-swapped: TP / (TP + FN)}
    hint: Which two of the four counts are samples that really are negative?
    explanation: |
      The real negatives are FP and TN, so FP becomes {{FP}}. Recall stays at {{TP}}/{{TP + FN}}, or {{R:3}}.
      Precision falls from {{TP}}/{{TP + alarms}} to {{TP}}/{{TP + FP}}, which is {{P:3}}.

  - id: accuracy-from-rates-drawn
    stands_in_for: accuracy-from-rates
    title: Accuracy from two rates
    exercise: accuracy
    draw: {ill: 20 to 100 by 20, healthy: 400 to 900 by 100, caught: 0.3 to 0.7 by 0.05, cleared: 0.9 to 0.99 by 0.01}
    let: {TP: caught * ill, FN: ill - TP, TN: cleared * healthy, FP: healthy - TN}
    text: >
      A test is right about {{caught:%}} of {{ill}} ill people, and about {{cleared:%}} of {{healthy}} healthy ones.
      What is its accuracy?
    kind: number
    answer: accuracy
    mistakes: {unweighted-mean: (caught + cleared) / 2, accuracy-as-hits: TP / n}
    hint: How many of the ill does it get right, and how many of the healthy?
    explanation: |
      It is right about {{TP}} + {{TN}} of the {{n}} people, which is {{accuracy:3}}. That is nearer to its rate on the
      healthy, because they are most of the people.
