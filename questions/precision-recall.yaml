format: 1
title: Precision and recall
exercise: precision
intro: |
  A model flags the cases that it takes to be positive. A flag is a hit (TP) or a false alarm (FP). A case that
  is not flagged is a miss (FN) or a true negative (TN).

  - Precision P is the share of the flagged cases that really are positive. False alarms lower it.
  - Recall R is the share of the real positives that are flagged. Misses lower it.
  - F1 = 2PR / (P + R) joins the two in one number.

misconceptions:
  one-score-is-enough: >
    One kind of error alone can be avoided by a useless model. Flagging everything leaves no misses, and
    flagging nothing leaves no false alarms.
  strict-trade-off: >
    Precision and recall pull against each other when a threshold moves, but no law ties them. A model that
    really is better can raise both.
  false-alarms-from-hits: >
    Precision is a share of everything that was flagged. Find that total first, by dividing the hits by the
    precision, and then take the hits away.

questions:
  - id: which-metric
    title: Which error can you not afford?
    text: For each system, choose the metric that matters more.
    parts:
      - ask: A test for a dangerous disease that spreads easily. Positive means "infected".
        kind: choice
        shuffle: no
        options:
          - text: precision
            mistake: precision-recall-swapped
            why: Here the costly error is the miss, who is infected but told healthy.
          - {text: recall, right: yes}
      - ask: An early-warning system whose alarm sets off a nuclear reply. Positive means "under attack".
        kind: choice
        shuffle: no
        options:
          - {text: precision, right: yes}
          - text: recall
            mistake: precision-recall-swapped
            why: Here the costly error is the false alarm, which starts a war.
    hint: Which is worse there, a false alarm or a miss? Take the metric that this error lowers.
    explanation: |
      Ask which error costs more, and take the metric that has that error in its denominator.

      - A missed carrier goes on to infect others, while a false alarm costs a second test. Misses (FN)
        lower recall = TP / (TP + FN).
      - A reply to an attack that never was cannot be taken back. False alarms (FP) lower
        precision = TP / (TP + FP).

  - id: table-scores
    title: Three scores from five samples
    let: {TP: 1, FP: 1, FN: 1, TN: 2}
    text: |
      The true labels are y and the predictions are ŷ. The positive class is 1.

      | y | 0 | 0 | 1 | 1 | 0 |
      | ŷ | 0 | 1 | 0 | 1 | 0 |
    parts: &three-scores
      - {ask: "What is the precision?", kind: number, answer: P}
      - {ask: "What is the recall?", kind: number, answer: R}
      - {ask: "What is F1?", kind: number, answer: F1}
    hint: Mark each column as TP, FP, FN or TN, and count them.
    explanation: |
      The fourth sample is a true positive, the second a false positive and the third a false negative.

      - Precision = TP / (TP + FP) = 1/2.
      - Recall = TP / (TP + FN) = 1/2.
      - F1 = 2PR / (P + R) = 1/2.

      With FP = FN, several wrong methods give 1/2 as well. To be sure of yours, try table-scores-drawn.

  - id: table-scores-drawn
    title: Three scores from a new table
    draw: {TP: 1 to 5, FP: 1 to 4, FN: 1 to 4, TN: 1 to 5}
    require: n <= 13
    samples:
      rows: [y, ŷ]
      columns: {TP: [1, 1], FP: [0, 1], FN: [1, 0], TN: [0, 0]}
    text: |
      The true labels are y and the predictions are ŷ. The positive class is 1.

      {{samples}}
    parts: *three-scores
    hint: Mark each column as TP, FP, FN or TN, and count them.
    explanation: |
      Counting the columns gives TP = {{TP}}, FP = {{FP}} and FN = {{FN}}. True negatives are not needed.

      - Precision = TP / (TP + FP) = {{TP}}/{{TP + FP}}.
      - Recall = TP / (TP + FN) = {{TP}}/{{TP + FN}}.
      - F1 = 2PR / (P + R) = 2TP / (2TP + FP + FN) = {{2 * TP}}/{{2 * TP + FP + FN}}.

  - id: precision-formula
    title: Precision from the counts
    text: Of the cases that a model flags, what share are real? Write that in terms of the four counts.
    kind: formula
    names: [TP, FP, FN, TN]
    answer: P
    hint: Which two counts make up the flagged cases, and which of the two is real?
    explanation: |
      The flagged cases are those with "positive" in their name, TP + FP, and the real ones among them are
      TP. So precision = TP / (TP + FP). It is read down the "predicted 1" column of the matrix.

  - id: recall-formula
    title: Recall from the counts
    exercise: recall
    text: Of the cases that really are positive, what share does a model flag? Write that in terms of the four counts.
    kind: formula
    names: [TP, FP, FN, TN]
    answer: R
    hint: A real positive is either caught or missed. Which counts are those?
    explanation: |
      A real positive is either caught (TP) or missed (FN), so recall = TP / (TP + FN). It is read along the
      "actual 1" row of the matrix.

  - id: spam-filter
    title: A week of a spam filter
    draw: {TP: 60 to 140, FP: 3 to 20, FN: 10 to 45, TN: 300 to 600}
    text: >
      In one week {{n}} messages arrive. The filter moves {{TP + FP}} of them to the spam folder, where you find
      {{FP}} that were not spam. Another {{FN}} spam messages reach your inbox. Spam is the positive class.
    parts:
      - {ask: "What is the filter's precision?", kind: number, answer: P}
      - {ask: "What is its recall?", kind: number, answer: R}
    hint: Start with TP, which is what the spam folder holds without the messages that were not spam.
    explanation: |
      The spam folder holds {{TP + FP}} − {{FP}} = {{TP}} real spam messages, so the precision is
      {{TP}}/{{TP + FP}}, or {{P:3}}. There were {{TP}} + {{FN}} spam messages in all, so the recall is
      {{TP}}/{{TP + FN}}, or {{R:3}}.

      The spam folder alone tells you the precision. For the recall you must also look at what got through.

  - id: flag-everything
    title: Flagging everything
    exercise: recall
    draw: {n: 200 to 800 by 100, TP: 10 to 60 by 2}
    let: {FP: n - TP, FN: 0, TN: 0}
    text: Of {{n}} bags at an airport, {{TP}} hold something forbidden. A broken scanner flags every bag.
    parts:
      - ask: What is its recall?
        kind: number
        answer: R
        mistakes: {precision-recall-swapped: TP / n, wrong-positive-class: 0, recall-as-volume: n / TP}
      - ask: What is its precision?
        kind: number
        answer: P
        mistakes: {precision-recall-swapped: 1, upside-down: n / TP}
    hint: If every bag is flagged, how many are missed, and how many flags are false?
    explanation: |
      It misses nothing, so its recall is 1. Only {{TP}} of its {{n}} alarms are real, so its precision is
      {{P:3}}, which is just the share of positives in the data. A perfect recall is free, and means something
      only beside a precision.

  - id: counts-from-scores
    title: What the scores mean for the workload
    draw: {ill: 120 to 600 by 120, R: 0.6 to 0.9 by 0.1, P: [0.2, 0.25, 0.3, 0.4, 0.6, 0.75]}
    let: {TP: R * ill, FP: TP / P - TP}
    text: >
      A screening model has a precision of {{P}} and a recall of {{R}} in a town where {{ill}} people are ill.
    parts:
      - ask: How many ill people does it find?
        kind: number
        places: 0
        answer: TP
        mistakes: {precision-recall-swapped: P * ill}
      - ask: How many healthy people does it call in for nothing?
        kind: number
        places: 0
        answer: FP
        mistakes: {swapped-fp-fn: ill - TP, total-for-cell: TP / P, false-alarms-from-hits: (1 - P) * TP}
    hint: Recall is a share of the ill. Precision is a share of all who are called in, so find how many that is.
    explanation: |
      Recall is a share of the ill, so TP = {{R}} × {{ill}} = {{TP}}. Precision is a share of those called in,
      so {{TP}} / {{P}} = {{TP / P}} people are called in. Of them, {{TP / P}} − {{TP}} = {{FP}} are healthy.

  - id: recall-values
    title: The values that recall can take
    exercise: recall
    draw: {positives: 3 to 6, n: 8 to 12}
    text: A test set has {{n}} samples, of which {{positives}} are positive. List every value that recall could have.
    kind: set
    answer: 0 to 1 by 1/positives
    mistakes:
      share-of-everything: 0 to 1 by 1/n
      never-zero: 1/positives to 1 by 1/positives
      count-for-share: 0 to positives
      anything-between: [0, 1]
    hint: Recall looks at the positives alone. How many of them could be caught?
    explanation: |
      Recall's denominator is the {{positives}} positives, whatever the model does, and it can catch any number
      of them. So recall moves in steps of 1/{{positives}}. It is the number of positives, and not the size of
      the test set, that decides how finely recall is measured.

  - id: precision-of-silence
    title: The precision of a model that never flags
    text: A test set holds some positives, but a model calls every sample negative. What is its precision?
    kind: choice
    options:
      - text: Exactly 1, since it raised no false alarm
        mistake: zero-over-zero
      - text: Exactly 0, since it found nothing
        mistake: zero-over-zero
        why: It is the recall that really is 0.
      - text: Undefined, though libraries report 0 by convention
        right: yes
      - text: The share of negatives, since it is right about all of those
        mistake: accuracy-instead
    hint: Write down TP and FP, and put them into the formula.
    explanation: |
      Nothing is flagged, so TP = FP = 0 and precision is 0/0. There are no alarms for it to be a share of.
      scikit-learn reports 0 with a warning, and this course's exercises use 0 too, so that silence is not
      rewarded.

  - id: one-more-hit
    title: One miss becomes a hit
    exercise: recall
    text: >
      A model has some hits, some misses and some false alarms. After a repair it catches one positive that it
      used to miss, and all its other answers stay. What is true?
    kind: choices
    options:
      - text: Recall rises
        right: yes
        why: TP grows by one, while TP + FN stays.
      - {text: Precision falls, mistake: strict-trade-off}
      - text: Precision rises
        right: yes
        why: There is one more flag, and it is right, so the false alarms are a smaller share.
      - text: There is one false positive fewer
        mistake: swapped-fp-fn
    hint: Start from TP = FP = FN = 2, make the change, and work out both scores again.
    explanation: |
      Say TP = 2, FP = 2 and FN = 2, so that both scores are 1/2. Afterwards TP = 3 and FN = 1. Recall is 3/4
      and precision is 3/5, so both have risen.

  - id: perfect-precision
    title: An advertisement
    text: >
      A vendor's fault detector "has never raised a false alarm, in a million inspections". What do you ask
      before you buy it?
    kind: choice
    options:
      - text: What its accuracy is
        mistake: high-accuracy-is-good
        why: If faults are rare, it will be high whatever the detector does.
      - {text: How many faults it missed, right: yes}
      - text: What its precision is
        mistake: precision-recall-swapped
        why: With no false alarms, you already know that any alarm it raised was real.
      - text: What share of the sound parts it passes
        mistake: one-score-is-enough
        why: With no false alarms, you already know that it passes them all.
    retired:
      - {text: "Nothing, since it cannot do better than that", mistake: one-score-is-enough}
    hint: Could a detector that is switched off make the same claim?
    explanation: |
      FP = 0 is also true of a detector that is switched off. The claim covers false alarms and says nothing
      of misses, so the number to ask for is the recall.

  - id: one-more-hit-drawn
    stands_in_for: one-more-hit
    title: Some misses become hits
    exercise: recall
    draw: {hits: 4 to 15, FP: 2 to 9, misses: 5 to 12, gained: 2 to 4}
    let: {TP: hits + gained, FN: misses - gained}
    text: >
      A model has TP = {{hits}}, FP = {{FP}} and FN = {{misses}}. After a repair it catches {{gained}} positives that
      it used to miss, and all its other answers stay.
    parts:
      - {ask: "What is its recall now?", kind: number, answer: R}
      - {ask: "What is its precision now?", kind: number, answer: P}
    hint: The samples that are now caught move from one count to another. Which two?
    explanation: |
      Now TP = {{TP}} and FN = {{FN}}, while FP stays. Recall rises from {{hits}}/{{hits + misses}} to
      {{TP}}/{{TP + FN}}, and precision from {{hits}}/{{hits + FP}} to {{TP}}/{{TP + FP}}.
