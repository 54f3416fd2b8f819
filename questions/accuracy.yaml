format: 1
title: Accuracy and error rate
exercise: accuracy
intro: |
  A classifier gives each sample a label. Its accuracy is the share of the n samples that it labels rightly, and
  its error rate the share that it labels wrongly.

  With two classes, the one that you are looking for is called positive, such as "ill". Then each sample is one
  of four kinds:

  - TP, a true positive: ill, and told ill.
  - FP, a false positive or false alarm: healthy, but told ill.
  - FN, a false negative or miss: ill, but told healthy.
  - TN, a true negative: healthy, and told healthy.

misconceptions:
  low-accuracy-is-useless: >
    With two classes, a model that is reliably wrong knows as much as one that is reliably right. The one
    that knows nothing is the one that does as well as chance.
  reversed-not-compared: >
    Take each model at its best, reversed or not, and compare those two accuracies.
  error-is-independent: >
    Every prediction is either right or wrong, so accuracy and error rate always add up to 1.
  small-gap-is-small: >
    Close to 100%, a small step in accuracy is a large change in the number of errors. Compare the error
    rates.
  accuracy-needs-two-classes: >
    Accuracy only asks whether each prediction equals the true label, which makes sense for any number of
    classes.
  labels-as-distances: >
    Labels are names, even when they look like numbers. Calling a 7 an 8 is just as wrong as calling it a 1.

questions:
  - id: accuracy-values
    title: The values that accuracy can take
    text: A classifier is tested on n = 4 samples. List every value that its accuracy could have.
    kind: set
    answer: 0 to 1 by 1/4
    mistakes:
      never-zero: 1/4 to 1 by 1/4
      never-perfect: 0 to 3/4 by 1/4
      count-for-share: 0 to 4
      anything-between: [0, 1]
    hint: How many of the four predictions could be right? Turn each of those counts into a share.
    explanation: |
      Accuracy is the number of right predictions divided by n, and of four predictions any number from
      none to all can be right.

      | right predictions | 0 | 1   | 2   | 3   | 4 |
      | accuracy          | 0 | 1/4 | 1/2 | 3/4 | 1 |

      In general there are n + 1 values, 1/n apart. So a small test set can only measure coarsely.

  - id: accuracy-formula
    title: Accuracy from the four counts
    text: Accuracy is a fraction whose denominator is TP + TN + FP + FN. What is its numerator?
    kind: choice
    shuffle: no
    options:
      - {text: TP, mistake: accuracy-as-hits}
      - {text: TP + TN, right: yes}
      - {text: TP + FN, mistake: accuracy-as-positives}
      - {text: TP + FP, mistake: accuracy-as-flagged}
    hint: Two of the four kinds are right predictions. Which word in their names says so?
    explanation: |
      The word "true" marks a right prediction: TP is "ill, and told ill" and TN is "healthy, and told
      healthy". Accuracy is the share of right predictions, so it is (TP + TN) / (TP + TN + FP + FN).

  - id: accuracy-from-labels
    title: Accuracy with three classes
    draw: {cats: 2 to 4, dogs: 1 to 3, owls: 1 to 2, cat_dog: 0 to 2, dog_owl: 1 to 2, owl_cat: 0 to 1}
    let:
      right: cats + dogs + owls
      n: right + cat_dog + dog_owl + owl_cat
      accuracy: right / n
    require: n <= 11
    samples:
      rows: [actual, predicted]
      columns:
        cats: [cat, cat]
        dogs: [dog, dog]
        owls: [owl, owl]
        cat_dog: [cat, dog]
        dog_owl: [dog, owl]
        owl_cat: [owl, cat]
    text: |
      A model names the animal in each of {{n}} photographs.

      {{samples}}
    parts:
      - {ask: "What is its accuracy?", kind: number, answer: accuracy}
      - {ask: "What is its error rate?", kind: number, answer: error_rate}
    hint: Go along the columns, and count those in which the two rows agree.
    explanation: |
      The two rows agree in {{right}} of the {{n}} columns, so the accuracy is {{right}}/{{n}}. The error
      rate is what is left: 1 − {{right}}/{{n}} = {{n - right}}/{{n}}. With more than two classes nothing
      changes, since each prediction is still either right or wrong.

  - id: error-rate-formula
    title: Error rate from the four counts
    exercise: error_rate
    text: Write the error rate of a binary classifier in terms of its four counts.
    kind: formula
    names: [TP, FP, FN, TN, n]
    answer: error_rate
    hint: Which two of the four counts are wrong predictions? Divide by all the samples, and mind the brackets.
    explanation: |
      The wrong predictions are the two "false" counts, so the error rate is (FP + FN) / n, where
      n = TP + FP + FN + TN. That is the same as 1 − (TP + TN) / n, or 1 − accuracy.

  - id: error-count
    title: From a percentage to letters gone astray
    exercise: error_rate
    draw: {n: 20000 to 90000 by 5000, accuracy: 0.962 to 0.996 by 0.002}
    text: >
      A sorting office's machine reads postcodes with an accuracy of {{accuracy:%}}. It handles {{n}} letters
      a day. How many of them does it misread?
    kind: number
    places: 0
    answer: error_rate * n
    mistakes: {accuracy-error-swapped: accuracy * n}
    hint: First find the share that it gets wrong, and then take that share of the letters.
    explanation: |
      The error rate is 1 − {{accuracy}} = {{error_rate}}, and {{error_rate}} × {{n}} = {{error_rate * n}}
      letters a day. Turning a rate into a count is the quickest way to tell whether it is good enough.

  - id: accuracy-pooled
    title: Two test sets in one
    draw: {small: 20 to 80 by 20, large: 200 to 600 by 100, low: 0.5 to 0.75 by 0.05, high: 0.85 to 0.97 by 0.01}
    let: {right: low * small + high * large}
    text: >
      A model has an accuracy of {{low:%}} on {{small}} night-time photographs, and of {{high:%}} on {{large}}
      daytime ones. What is its accuracy on all the photographs together?
    kind: number
    answer: right / (small + large)
    mistakes: {unweighted-mean: (low + high) / 2}
    hint: Count the photographs that it gets right in each set, before you divide.
    explanation: |
      It is right on {{low * small}} photographs by night and on {{high * large}} by day. That makes
      {{right}} of {{small + large}}, or {{right / (small + large):3}}. The overall figure is nearer to
      that of the larger group, and hides how poor the model is at night.

  - id: accuracy-inverted
    title: A model that is nearly always wrong
    text: >
      On a large test set with equally many samples of two classes, model A has an accuracy of 10%, model B
      of 50% and model C of 70%. You may add one line of code after the model. Which do you take?
    kind: choice
    options:
      - text: C, since it has the highest accuracy
        mistake: low-accuracy-is-useless
        why: Think of what A would score if you reversed each of its answers.
      - text: B, since its errors can be turned into right answers
        mistake: low-accuracy-is-useless
        why: Reversing B's answers gives 50% again.
      - text: A, and reverse each of its answers
        right: yes
    hint: With only two classes, what happens to a wrong answer when you reverse it?
    explanation: |
      With two classes, reversing a wrong answer makes it right. So reversing turns accuracy a into 1 − a,
      and A's 10% becomes 90%. In practice, a score so far below chance usually means that the labels were
      swapped somewhere.

  - id: accuracy-last-percent
    title: The last few per cent
    exercise: error_rate
    text: A new model raises accuracy from 98% to 99%. Which statement describes the change?
    kind: choice
    options:
      - {text: It makes half as many errors, right: yes}
      - {text: It makes 1% fewer errors, mistake: small-gap-is-small}
      - text: How far the errors fall depends on how rare the positive class is
        mistake: error-is-independent
        why: That holds whatever the sizes of the classes.
    retired:
      - {text: We cannot tell what happens to the errors, mistake: error-is-independent}
    hint: Count the errors that each model makes on 100 cases.
    explanation: |
      The error rate falls from 2% to 1%. On 10,000 cases that is 100 errors where there were 200.

  - id: accuracy-facts
    title: What accuracy does and does not do
    text: A model reads handwritten digits, 0 to 9. Which of these are true of its accuracy?
    kind: choices
    options:
      - text: It is only defined once the ten classes are reduced to two
        mistake: accuracy-needs-two-classes
      - text: Guessing one of the ten digits at random scores about 0.1
        right: yes
        why: Whatever the true digit is, a random guess hits it one time in ten.
      - text: Reading a 7 as an 8 costs less than reading it as a 1
        mistake: labels-as-distances
      - text: It does not tell which digits get confused
        right: yes
        why: It is one count of right answers, with no record of where the wrong ones went.
    hint: Accuracy asks one thing of each prediction, which is whether it equals the label.
    explanation: |
      Accuracy counts the predictions that equal the label, and nothing else. That works for any number of
      classes, treats all errors alike, and forgets which errors they were. The confusion matrix keeps that.

  - id: accuracy-values-drawn
    stands_in_for: accuracy-values
    title: The values that accuracy can take on another test set
    draw: {n: [2, 3, 5, 6, 8]}
    text: A classifier is tested on n = {{n}} samples. List every value that its accuracy could have.
    kind: set
    answer: 0 to 1 by 1/n
    mistakes:
      never-zero: 1/n to 1 by 1/n
      never-perfect: 0 to 1 - 1/n by 1/n
      count-for-share: 0 to n
      anything-between: [0, 1]
    hint: How many of the {{n}} predictions could be right? Turn each of those counts into a share.
    explanation: |
      Any number of predictions from 0 to {{n}} can be right, so there are {{n + 1}} values, 1/{{n}} apart.

  - id: accuracy-from-counts
    stands_in_for: accuracy-formula
    title: Accuracy from four numbers
    draw: {TP: 10 to 40, FP: 2 to 15, FN: 2 to 15, TN: 30 to 90}
    text: A model has TP = {{TP}}, FP = {{FP}}, FN = {{FN}} and TN = {{TN}}. What is its accuracy?
    kind: number
    answer: accuracy
    hint: Two of the four kinds are right predictions. Which word in their names says so?
    explanation: |
      The right predictions are the two "true" counts, {{TP}} + {{TN}} = {{TP + TN}}. Of {{n}} samples, that is
      {{accuracy:3}}.

  - id: accuracy-inverted-drawn
    stands_in_for: accuracy-inverted
    title: Reversing a model's answers
    draw: {low: 0.05 to 0.35 by 0.01, high: 0.66 to 0.94 by 0.02}
    let: {reversed: 1 - low}
    require: abs(reversed - high) > 0.015
    text: >
      On a large test set with two classes, model A has an accuracy of {{low:%}} and model B of {{high:%}}.
    parts:
      - ask: What is A's accuracy if you reverse each of its answers?
        kind: number
        answer: reversed
        mistakes: {low-accuracy-is-useless: [low, 1/2]}
      - ask: You may reverse a model's answers. Which model gives the higher accuracy?
        kind: choice
        shuffle: no
        options:
          - {text: model A, right: reversed > high, mistake: reversed-not-compared}
          - {text: model B, right: reversed < high, mistake: reversed-not-compared}
    hint: With only two classes, what happens to a wrong answer when you reverse it?
    explanation: |
      Reversing makes every wrong answer right and every right one wrong, so A's {{low:%}} becomes {{1 - low:%}}.
      That is the figure to compare with B's {{high:%}}.

  - id: accuracy-last-percent-drawn
    stands_in_for: accuracy-last-percent
    title: The share of errors that is gone
    exercise: error_rate
    draw: {old: 0.9 to 0.97 by 0.01, new: old + 0.01 to 0.99 by 0.01}
    text: A new model raises accuracy from {{old:%}} to {{new:%}}. By what share does the number of errors fall?
    kind: number
    answer: (new - old) / (1 - old)
    mistakes: {small-gap-is-small: [new - old, (new - old) / old]}
    hint: Count the errors that each model makes on 100 cases.
    explanation: |
      On 100 cases the errors fall from {{100 - 100 * old}} to {{100 - 100 * new}}. That is {{100 * (new - old)}} fewer
      out of {{100 - 100 * old}}, a share of {{(new - old) / (1 - old):3}}.
