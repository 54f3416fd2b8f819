format: 1
title: Thresholds, costs and log loss
exercise: best_threshold
intro: |
  A threshold flags every case whose score is at or above it. Each threshold has its own false alarms and
  misses, and so its own precision (the share of flags that are real) and recall (the share of positives
  flagged).

  If you know what each kind of error costs, add up the bill and take the cheapest.

  Log loss judges probabilities with no threshold. It is the mean of −ln(the probability that was given to the
  true class), and lower is better.

vocabularies:
  costs:
    variables: {A: 1 to 500, M: 1 to 500}

misconceptions:
  threshold-raises-precision: >
    A higher threshold usually raises precision, but not always. If the case that drops out was a true
    positive, precision can fall.
  threshold-reversed: >
    A higher threshold flags fewer cases. It can only remove flags, both right ones and wrong ones.
  costs-swapped: >
    The costs have changed places. The dearer a miss is, the more readily you should flag.
  default-threshold: >
    Nothing makes 0.5 special. Even for true probabilities, it is the break-even point only when the two errors
    cost the same.
  odds-for-probability: >
    That is the break-even point as odds, p / (1 − p). Solve for p itself.
  recall-at-any-price: >
    False alarms cost something too, and enough of them outweigh the misses that they prevent.
  loss-of-positive-only: >
    The loss uses the probability that was given to the true class. For a negative, that is 1 − p.
  loss-summed: >
    Log loss is the mean over the samples, so that it does not grow with the size of the test set.
  loss-sign: >
    The logarithm of a probability is negative, so the loss has a minus sign in front.
  loss-other-base: >
    Log loss uses the natural logarithm, ln, and that comes from another base.
  loss-counts-errors: >
    Log loss looks at the probabilities, and not just at which side of 0.5 they are on.
  confidence-is-rewarded: >
    Confidence gains a little when it is right and loses a great deal when it is wrong, since −ln p has no
    upper bound.

questions:
  - id: precision-by-threshold
    title: Precision as the threshold rises
    text: |
      A model flags every case whose score is at least the threshold.

      | score | 0.9 | 0.8 | 0.7 | 0.6 |
      | y     | 1   | 0   | 1   | 1   |

      Try each of the four scores as the threshold. List the precisions that you get.
    kind: set
    answer: [3/4, 2/3, 1/2, 1]
    mistakes: {precision-recall-swapped: [1/3, 2/3, 1], share-of-everything: [1/4, 1/2, 3/4]}
    hint: For each threshold, look at its own column and those to its left. What share have y = 1?
    explanation: |
      | threshold | 0.6 | 0.7 | 0.8 | 0.9 |
      | precision | 3/4 | 2/3 | 1/2 | 1   |
      | recall    | 1   | 2/3 | 1/3 | 1/3 |

      Raising the threshold from 0.6 to 0.8 lowers the precision twice, because the cases that drop out are real
      positives. Recall never rises, but precision can go either way.

  - id: raising-the-threshold
    title: What a higher threshold guarantees
    text: You raise a model's threshold, and score it on the same test set. What is certain?
    kind: choices
    options:
      - {text: Precision does not fall, mistake: threshold-raises-precision}
      - text: Recall does not rise
        right: yes
        why: TP can only shrink, while TP + FN stays.
      - text: The number of false alarms does not rise
        right: yes
        why: No case is flagged that was not flagged before.
      - {text: The number of misses does not rise, mistake: threshold-reversed}
    hint: A higher threshold only takes flags away. What can that do to TP, and to FP?
    explanation: |
      Some flags are taken away and none is added, so TP and FP can only fall. That settles recall, whose
      denominator is fixed. Precision loses from its numerator and its denominator, and can go either way.

  - id: cheaper-model
    title: Which model would you ship?
    draw:
      alarm: [2, 5, 10]
      miss: [20, 40, 50, 100]
      FP: 10 to 40 by 5
      FN: 20 to 40 by 2
      FP_b: 80 to 240 by 10
      FN_b: 4 to 16 by 2
    let: {cost: alarm * FP + miss * FN, cost_b: alarm * FP_b + miss * FN_b}
    text: |
      Looking into a false alarm costs {{alarm}} euros, and a missed fraud costs {{miss}}. On the same payments:

      |         | false alarms | misses   |
      | model A | {{FP}}       | {{FN}}   |
      | model B | {{FP_b}}     | {{FN_b}} |
    parts:
      - ask: How many euros do model A's errors cost?
        kind: number
        places: 0
        answer: cost
        mistakes: {swapped-fp-fn: miss * FP + alarm * FN, errors-cost-the-same: FP + FN}
      - ask: How many euros do model B's errors cost?
        kind: number
        places: 0
        answer: cost_b
        mistakes: {swapped-fp-fn: miss * FP_b + alarm * FN_b, errors-cost-the-same: FP_b + FN_b}
      - ask: Which model do you ship?
        kind: choice
        shuffle: no
        options:
          - {text: model A, right: cost < cost_b, mistake: errors-cost-the-same}
          - {text: model B, right: cost_b < cost, mistake: recall-at-any-price}
    hint: Multiply the number of each kind of error by its price, and add.
    explanation: |
      A costs {{FP}} × {{alarm}} + {{FN}} × {{miss}} = {{cost}} euros, and B costs
      {{FP_b}} × {{alarm}} + {{FN_b}} × {{miss}} = {{cost_b}}. A has the better accuracy and B the better recall,
      but neither score knows the prices. When you know them, compare the bills.

  - id: cheapest-threshold
    title: The cheapest threshold
    draw: {alarm: 1 to 6, miss: 1 to 9}
    let:
      high: 2 * miss
      middle: alarm + miss
      low: 4 * alarm
      least: min(high, middle, low)
    require: (high = least) + (middle = least) + (low = least) = 1
    text: |
      A false alarm costs {{alarm}} and a miss costs {{miss}}. A case is flagged if its score is at least the
      threshold.

      | score | 0.9 | 0.8 | 0.7 | 0.6 | 0.5 | 0.4 | 0.3 | 0.2 |
      | y     | 1   | 0   | 1   | 0   | 0   | 0   | 1   | 0   |
    parts:
      - ask: Which of the scores is the cheapest threshold?
        kind: number
        answer: 0.9 * (high = least) + 0.7 * (middle = least) + 0.3 * (low = least)
        mistakes: {default-threshold: 0.5}
      - ask: What do the errors cost at the cheapest threshold?
        kind: number
        places: 0
        answer: least
    hint: Go from left to right. At each score, count the 0s that are flagged and the 1s that are not.
    explanation: |
      Lowering the threshold past a negative only adds a false alarm, so the positives' scores are the only ones
      worth trying.

      | threshold | false alarms | misses | cost       |
      | 0.9       | 0            | 2      | {{high}}   |
      | 0.7       | 1            | 1      | {{middle}} |
      | 0.3       | 4            | 0      | {{low}}    |

  - id: break-even-probability
    title: The threshold from the costs
    vocabulary: costs
    text: >
      A false alarm costs A and a miss costs M. Right answers cost nothing. A model gives the true probability
      that a case is positive. Above what probability is it cheaper, on average, to flag the case?
    kind: formula
    answer: A / (A + M)
    mistakes: {costs-swapped: M / (A + M), default-threshold: 1/2, odds-for-probability: A / M}
    hint: >
      At probability p, flagging is wrong with chance 1 − p, and passing with chance p. When do they cost the same?
    explanation: |
      At probability p, flagging costs (1 − p) × A on average, and passing costs p × M. The two are equal at
      p = A / (A + M). If a miss costs nine times as much as a false alarm, flag everything above 0.1.

  - id: log-loss-by-hand
    title: Log loss of three predictions
    exercise: log_loss
    draw: {a: 0.6 to 0.95 by 0.05, b: 0.05 to 0.4 by 0.05, c: 0.1 to 0.45 by 0.05}
    let: {loss: -(ln(a) + ln(1 - b) + ln(c)) / 3}
    text: |
      A model gives each case a probability p of being positive. What is its log loss, with natural logarithms?
      Round only at the end.

      | y | 1       | 0       | 1       |
      | p | {{a:2}} | {{b:2}} | {{c:2}} |
    kind: number
    answer: loss
    mistakes:
      loss-of-positive-only: [-(ln(a) + ln(b) + ln(c)) / 3, -(ln(a) + ln(c)) / 3]
      loss-summed: 3 * loss
      loss-sign: -loss
      loss-other-base: [loss / ln(2), loss / ln(10)]
    hint: What probability did each case's true class get? For the negative it is not p.
    explanation: |
      The true classes were given the probabilities {{a}}, {{1 - b}} and {{c}}. Taking −ln of each gives about
      {{-ln(a):5}}, {{-ln(1 - b):5}} and {{-ln(c):5}}, and their mean is {{loss:3}}. The largest part comes from
      the third case, where the model leant the wrong way.

  - id: log-loss-confidence
    title: The price of being sure
    exercise: log_loss
    text: >
      Two models make the same predictions, and are right on 9 cases in 10. One always gives its prediction a
      probability of 0.9, and the other always gives it 0.999. Which has the lower log loss?
    kind: choice
    options:
      - {text: The one that says 0.9, right: yes}
      - {text: The one that says 0.999, mistake: confidence-is-rewarded}
      - {text: "Neither, since they make the same errors", mistake: loss-counts-errors}
    hint: Work out −ln p for the one case in ten that each model gets wrong.
    explanation: |
      | says  | loss when right  | loss when wrong  | mean |
      | 0.9   | {{-ln(0.9):3}}   | {{-ln(0.1):3}}   | {{-0.9 * ln(0.9) - 0.1 * ln(0.1):3}} |
      | 0.999 | {{-ln(0.999):3}} | {{-ln(0.001):3}} | {{-0.9 * ln(0.999) - 0.1 * ln(0.001):3}} |

      Log loss is lowest when the stated probability matches how often the model is right.

  - id: break-even-probability-drawn
    stands_in_for: break-even-probability
    title: The threshold from two prices
    draw: {alarm: 2 to 12, miss: 15 to 90 by 5}
    text: >
      A false alarm costs {{alarm}} euros and a miss costs {{miss}}. Right answers cost nothing. A model gives the true
      probability that a case is positive. Above what probability is it cheaper, on average, to flag the case?
    kind: number
    answer: alarm / (alarm + miss)
    mistakes: {costs-swapped: miss / (alarm + miss), default-threshold: 1/2, odds-for-probability: alarm / miss}
    hint: At probability p, flagging is wrong with chance 1 − p, and passing with chance p. When do they cost the same?
    explanation: |
      Flagging costs {{alarm}} × (1 − p) on average, and passing costs {{miss}} × p. The two are equal at
      p = {{alarm}}/{{alarm + miss}}, or {{alarm / (alarm + miss):3}}.

  - id: log-loss-confidence-drawn
    stands_in_for: log-loss-confidence
    title: The log loss of a model that is too sure
    exercise: log_loss
    draw: {right: 6 to 9, sure: [0.95, 0.98, 0.99, 0.999]}
    let:
      share: right / 10
      loss: -share * ln(sure) - (1 - share) * ln(1 - sure)
    text: >
      A model for two classes always gives its prediction a probability of {{sure}}, and is right on {{right}} cases in
      10. What is its log loss, with natural logarithms? Round only at the end.
    kind: number
    answer: loss
    mistakes: {loss-summed: 10 * loss, loss-sign: -loss, loss-other-base: [loss / ln(2), loss / ln(10)]}
    hint: When the model is wrong, what probability did it give to the true class?
    explanation: |
      A right case costs −ln {{sure}} ≈ {{-ln(sure):4}}, and a wrong one −ln {{1 - sure}} ≈ {{-ln(1 - sure):4}}. The mean
      over the ten is {{loss:3}}. Saying {{share}} each time would have cost only
      {{-share * ln(share) - (1 - share) * ln(1 - share):3}}.
