format: 1
title: How far to trust a score
intro: |
  - Probabilities are calibrated if a share p of the cases given p are positive. The Brier score is the mean of
    (p − y)², where y is 0 or 1. Lower is better.
  - A stratified split keeps each class's share the same in training and test. Leakage is anything about the test
    cases that helps to build the model.
  - k-fold cross-validation cuts the data into k parts, and tests on each with a model fitted to the others.
  - A share s measured on m cases has a standard error of √(s(1 − s) / m). Two of those on each side make a rough
    95% interval. The bootstrap finds one by scoring many test sets, each drawn from yours with replacement.
  - A type I error is a false alarm, and a type II error is a miss. Power is 1 − the rate of type II errors.
  - Top-k accuracy counts a sample as right if its true class is among the k with the highest scores.
  - A majority classifier always predicts the commonest label of its training set.
  - A report gives each class its precision, recall and support, which is how many samples truly belong to it.

misconceptions:
  brier-not-squared: >
    That is the mean distance. The Brier score squares each distance first, so that one large error costs more than
    several small ones.
  brier-summed: >
    The Brier score is the mean over the samples, so that it does not grow with the size of the test set.
  brier-rooted: >
    The Brier score is the mean of the squares, with no root taken afterwards.
  brier-always-quarter: >
    0.25 is the score of always saying 0.5. When one class is rare, a constant that is near its share does far better.
  calibration-reversed: >
    Compare what the model said with what happened. If it happened less often, the model's probability was too high.
  stated-for-observed: >
    That is what the model claimed. Calibration compares it with what happened.
  calibration-is-skill: >
    Calibration only asks that the probabilities be honest. A model can be honest and still not tell one case from
    another.
  calibration-needs-extremes: >
    A calibrated model may well be unsure. Of the cases that it gives 0.1, one in ten should be positive.
  stratified-as-balanced: >
    Stratifying does not make the classes equally large. It keeps each class at the share that it has in all the data.
  train-for-test: >
    That is the number in the training set.
  chances-added: >
    Independent chances are multiplied, and not added.
  one-draw-only: >
    That is the chance for one row. There are several, and each is sent its own way.
  opposite-event: >
    That is the chance that it does not happen.
  training-only-is-leak: >
    This uses the training rows alone, so the test rows are as new to the model as before.
  folds-reversed: >
    One fold is held out for testing, and the model is fitted to all the others.
  tested-in-every-round: >
    A sample is in one fold, so it is tested in one round. In the other rounds it is training data.
  chosen-score-is-fair: >
    The winner of many tries is partly the luckiest on that data. Data that was used to choose a model flatters it.
  mean-of-losers: >
    The other models' scores say little about the one that you ship.
  interval-from-all-cases: >
    Recall is measured on the positives alone. The honest payments do nothing to steady it.
  one-standard-error: >
    That is one standard error. The interval reaches two of them to each side.
  width-falls-in-step: >
    The width falls with the square root of the number of cases, so half the width takes four times as many.
  any-gap-is-real: >
    Another 125 frauds would give other counts, and a gap of a few cases can easily turn round.
  no-evidence-is-equality: >
    A test that is too small to show a difference does not show that there is none.
  resample-without-replacement: >
    Without replacement, a draw of all the rows is the same test set in another order, and has the same score.
  pairs-broken: >
    A prediction belongs with its label. Drawn apart, they give the score of a model that guesses.
  error-types-swapped: >
    The types have changed places. Type I raises an alarm where there is nothing, and type II stays silent where
    there is something.
  power-for-error: >
    That is the power, the share of the real effects that are found. The rate of type II errors is the rest.
  rank-exactly-k: >
    Every rank up to k counts, and not only the k-th.
  rank-k-left-out: >
    The k-th rank counts too.
  top-one-only: >
    That counts only the first guess, which is plain accuracy.
  baseline-from-test: >
    That takes the commonest class of the test set. A baseline is fitted like any model, and never sees those labels.
  scored-on-training: >
    That is its accuracy on the training set. It is the test set that scores a model.
  only-predicted-class: >
    That is the recall of the one class that it predicts. The other classes count too, and each has a recall of 0.
  support-as-predicted: >
    That is how often the class was predicted. Its support is how often it truly occurs, whatever the model says.
  support-as-hits: >
    That counts only the samples that were found. The support includes those that were missed.

questions:
  - id: brier-by-hand
    title: The Brier score of four forecasts
    exercise: brier_score
    draw: {a: 0.6 to 0.9 by 0.1, b: 0.1 to 0.4 by 0.1, c: 0.2 to 0.7 by 0.1, d: 0.3 to 0.8 by 0.1}
    let:
      total: (1 - a)^2 + b^2 + (1 - c)^2 + d^2
      brier: total / 4
    text: |
      A forecaster gives each day a probability p of rain, and y is 1 if it rained. What is the Brier score?

      | y | 1     | 0     | 1     | 0     |
      | p | {{a}} | {{b}} | {{c}} | {{d}} |
    kind: number
    answer: brier
    mistakes:
      brier-not-squared: (1 - a + b + 1 - c + d) / 4
      brier-summed: total
      brier-rooted: sqrt(brier)
    hint: How far is each p from its y? Square those four distances.
    explanation: |
      The distances are {{1 - a}}, {{b}}, {{1 - c}} and {{d}}. Their squares add up to {{total}}, so the mean is {{brier}}.
      A perfect forecaster scores 0, and one who always says 0.5 scores 0.25.

  - id: brier-of-a-constant
    title: A Brier score that needs no skill
    exercise: brier_score
    draw: {share: 0.05 to 0.3 by 0.01}
    text: >
      In a test set, {{share:%}} of the loans default. A model gives every loan a probability of {{share}}. What is its
      Brier score?
    kind: number
    answer: share * (1 - share)
    mistakes: {brier-always-quarter: 1/4, brier-not-squared: 2 * share * (1 - share)}
    hint: A loan that defaults is at one distance from the probability, and any other loan at another.
    explanation: |
      A default costs {{1 - share}}², and any other loan {{share}}². The mean is
      {{share}} × {{1 - share}}² + {{1 - share}} × {{share}}² = {{share * (1 - share)}}. The rarer the positives, the
      lower the score that needs no skill, so set a Brier score beside this one.

  - id: calibration-of-a-bin
    title: Can the probability be believed?
    exercise: brier_score
    draw: {said: 0.3 to 0.8 by 0.1, cases: 400 to 1000 by 200, ill: cases / 10 to cases * 0.95 by 10}
    let: {observed: ill / cases}
    require: [abs(observed - said) > 0.1, abs(observed - said) < 0.3]
    text: A model gives {{cases}} patients a probability of {{said}} of being ill. Of them, {{ill}} turn out to be.
    parts:
      - ask: What probability would a calibrated model have given this group?
        kind: number
        answer: observed
        mistakes: {stated-for-observed: said, opposite-event: 1 - observed}
      - ask: Is the model's probability for this group too high or too low?
        kind: choice
        shuffle: no
        options:
          - {text: too high, right: said > observed, mistake: calibration-reversed}
          - {text: too low, right: said < observed, mistake: calibration-reversed}
    hint: What share of these patients were ill?
    explanation: |
      {{ill}} of the {{cases}} were ill, a share of {{observed:3}}, where the model said {{said}}. A calibration curve
      makes this comparison for every range of probabilities.

  - id: calibrated-and-useless
    title: The same forecast every day
    exercise: brier_score
    text: >
      It rains on 30% of the days in a town, and a forecaster says "30%" every day. How good are those probabilities?
    kind: choice
    options:
      - {text: "Calibrated, with an AUC of 0.5", right: yes}
      - {text: "Calibrated, so with an AUC near 1", mistake: calibration-is-skill}
      - {text: "Not calibrated, since no day is 30% wet", mistake: calibration-needs-extremes}
      - {text: "Not calibrated, since they never tell wet days from dry", mistake: calibration-is-skill}
    hint: Of the days that were given 30%, what share were wet? And is any wet day ranked above a dry one?
    explanation: |
      It rains on 30% of the days that get "30%", so the forecasts are calibrated. Every pair of a wet and a dry day
      is tied, so AUC is 0.5. Being honest and telling cases apart are two virtues, and the Brier score rewards both.

  - id: stratified-counts
    title: A stratified split
    exercise: stratified_split
    draw: {n: 2000 to 8000 by 1000, rare: 40 to 200 by 20, held: [0.1, 0.2, 0.25, 0.3]}
    text: Of {{n}} payments, {{rare}} are fraudulent. A stratified split holds out {{held:%}} for testing.
    parts:
      - ask: How many frauds are in the test set?
        kind: number
        places: 0
        answer: held * rare
        mistakes: {stratified-as-balanced: held * n / 2, train-for-test: (1 - held) * rare}
      - ask: How many honest payments are in the test set?
        kind: number
        places: 0
        answer: held * (n - rare)
        mistakes:
          stratified-as-balanced: [held * n / 2, held * rare]
          train-for-test: (1 - held) * (n - rare)
          total-for-cell: held * n
    hint: Split each class by itself.
    explanation: |
      Each class gives up {{held:%}} of its own: {{held * rare}} of the {{rare}} frauds, and {{held * (n - rare)}} of the
      {{n - rare}} honest payments. A plain random split has those counts only on average.

  - id: split-without-positives
    title: A split that loses the rare class
    exercise: stratified_split
    draw: {rare: 3 to 9, held: [0.1, 0.2, 0.25, 0.3]}
    text: >
      A data set has only {{rare}} positives. Each row is sent to the test set with a probability of {{held}}, whatever
      happens to the others. What is the chance that the test set gets no positive at all?
    kind: number
    answer: (1 - held)^rare
    mistakes: {one-draw-only: 1 - held, opposite-event: 1 - (1 - held)^rare, chances-added: 1 - rare * held}
    hint: What is the chance that one positive stays in the training set? They must all do so.
    explanation: |
      Each positive stays out with a probability of {{1 - held}}, so all {{rare}} do with {{1 - held}}^{{rare}}, or
      {{(1 - held)^rare:3}}. Recall is then 0/0. A stratified split takes that luck away.

  - id: what-leaks
    title: What leaks?
    exercise: stratified_split
    text: You want a test score that holds for new patients. Which of these let the test set help to build the model?
    kind: choices
    options:
      - text: Choosing the features that fit the labels best, and then splitting
        right: yes
        why: The test rows' labels helped to choose the features.
      - {text: Scaling both sets by the mean and spread of the training set, mistake: training-only-is-leak}
      - text: Splitting scans at random, when each patient has several
        right: yes
        why: The model is tested on patients whom it has already seen.
      - {text: "Splitting, and then copying the rare class within the training set", mistake: training-only-is-leak}
    hint: For each, ask whether the model would be the same if the test patients had never existed.
    explanation: |
      Split first, and by whatever will be new in use, here the patient. Then learn everything from the training set
      alone: features, scales and copies as well as the model. Applying what was learned to the test set is fine.

  - id: copies-before-the-split
    title: Copying before the split
    exercise: stratified_split
    draw: {copies: 3 to 4, held: [0.2, 0.25, 0.3, 0.4, 0.5]}
    text: >
      To balance the classes, someone copies each fraud so that it occurs {{copies}} times. Only then is each row sent
      to the test set with a probability of {{held}}, whatever happens to the others. What is the chance that a fraud
      in the test set has a copy in the training set?
    kind: number
    answer: 1 - held^(copies - 1)
    mistakes: {one-draw-only: 1 - held, opposite-event: held^(copies - 1)}
    hint: It has {{copies - 1}} other copies. What is the chance that they all land in the test set too?
    explanation: |
      Its {{copies - 1}} other copies all land in the test set with a chance of {{held}}^{{copies - 1}}. Otherwise the
      model has seen it, so the answer is {{1 - held^(copies - 1):3}}. A model that only memorises would have that
      recall. Split first, and copy within the training set.

  - id: cross-validation-counts
    title: Counting in cross-validation
    draw: {k: [4, 5, 8, 10], n: 400 to 2000 by 200}
    text: You run {{k}}-fold cross-validation on {{n}} samples.
    parts:
      - ask: To how many samples is each model fitted?
        kind: number
        places: 0
        answer: n - n / k
        mistakes: {folds-reversed: n / k}
      - ask: How many test predictions are made in all the rounds together?
        kind: number
        places: 0
        answer: n
        mistakes: {tested-in-every-round: k * n, folds-reversed: (k - 1) * n}
    hint: Each round holds out one fold. How large is a fold, and how many rounds are there?
    explanation: |
      A fold has {{n}} / {{k}} = {{n / k}} samples, so each of the {{k}} models is fitted to the other {{n - n / k}}.
      Every sample is tested exactly once, by a model that has not seen it, which makes {{n}} predictions.

  - id: recall-over-folds
    title: One recall from three folds
    draw: {a: 2 to 4, b: 8 to 12, c: 14 to 20, hit_a: 0 to 1, hit_b: 5 to b - 1, hit_c: 10 to c - 1}
    let:
      pooled: (hit_a + hit_b + hit_c) / (a + b + c)
      mean: (hit_a / a + hit_b / b + hit_c / c) / 3
    text: |
      The folds of a cross-validation were not stratified. What share of all the frauds were caught?

      | fold   | 1         | 2         | 3         |
      | frauds | {{a}}     | {{b}}     | {{c}}     |
      | caught | {{hit_a}} | {{hit_b}} | {{hit_c}} |
    kind: number
    answer: pooled
    mistakes: {unweighted-mean: mean}
    hint: Add up each row before you divide.
    explanation: |
      {{hit_a + hit_b + hit_c}} of the {{a + b + c}} frauds were caught, which is {{pooled:3}}. The mean of the three
      recalls is {{mean:3}}, because it gives the first fold's {{a}} frauds a third of the weight. With equally many
      frauds in each fold, the two figures agree.

  - id: best-of-many
    title: The best of 200 models
    text: >
      You try 200 settings of a model, and keep the one with the best F1 in cross-validation, which is 0.84. Which
      figure is a fair estimate for new data?
    kind: choice
    options:
      - {text: "0.84, since every fold was held out when it was scored", mistake: chosen-score-is-fair}
      - {text: Its F1 on a test set that played no part in the choice, right: yes}
      - {text: The mean F1 of the 200 settings, mistake: mean-of-losers}
      - {text: "Its F1 when the same data is cut into new folds", mistake: chosen-score-is-fair}
    hint: Each of the 200 scores is skill plus luck. What kind of luck does the highest one tend to have?
    explanation: |
      Choosing is a kind of fitting, and these samples were used for it. So 0.84 is likely to be too high, and new
      folds of the same samples share that luck. Keep a test set aside, and score only the winner on it.

  - id: interval-on-125-frauds
    title: How sure is a recall on 125 frauds?
    exercise: bootstrap_interval
    draw: {TP: 70 to 110}
    let:
      FN: 125 - TP
      error: sqrt(R * (1 - R) / 125)
    text: A test set has 71,202 payments, of which 125 are fraudulent. A model catches {{TP}} of those.
    parts:
      - ask: What is its recall?
        kind: number
        answer: R
        mistakes: {share-of-everything: TP / 71202, upside-down: 125 / TP}
      - ask: A rough 95% interval is that recall ± two standard errors. How much is two standard errors?
        kind: number
        answer: 2 * error
        mistakes:
          interval-from-all-cases: 2 * sqrt(R * (1 - R) / 71202)
          one-standard-error: error
    hint: The standard error of a share s of m cases is √(s(1 − s) / m). Of which cases is recall a share?
    explanation: |
      Recall is {{TP}}/125 = {{R}}, and two standard errors are 2 × √({{R}} × {{1 - R}} / 125), or {{2 * error:3}}.
      So the true recall may well be anywhere from {{R - 2 * error:2}} to {{R + 2 * error:2}}. For recall, this large
      test set is a small one.

  - id: narrowing-an-interval
    title: The price of a narrower interval
    exercise: bootstrap_interval
    draw: {frauds: [50, 80, 125, 200], factor: [2, 3, 4, 5, 10]}
    text: >
      You have measured a recall on {{frauds}} frauds, and want an interval that is 1/{{factor}} as wide. If the recall
      stays the same, how many frauds must the test set have?
    kind: number
    places: 0
    answer: frauds * factor^2
    mistakes: {width-falls-in-step: frauds * factor}
    hint: In √(s(1 − s) / m), the number of cases is under the root.
    explanation: |
      The width goes with 1/√m, so dividing it by {{factor}} takes {{factor}}² = {{factor^2}} times the frauds, which is
      {{frauds * factor^2}}.

  - id: three-more-frauds
    title: Three more frauds caught
    exercise: bootstrap_interval
    text: >
      On the same 125 frauds, model A catches 90 and model B catches 93, with as many false alarms. What may you
      conclude?
    kind: choice
    options:
      - {text: "B has the higher recall on new data too, since the test set is the same", mistake: any-gap-is-real}
      - {text: "B is better, since the test set also has 71,077 honest payments", mistake: interval-from-all-cases}
      - {text: The gap is small enough to be luck, right: yes}
      - {text: The two have been shown to be equally good, mistake: no-evidence-is-equality}
    hint: Only the frauds on which they differ tell them apart. Could that few fall one way by chance?
    explanation: |
      At best for B, they differ on just three frauds and B wins all three. Between equally good models, one or the
      other would do that one time in four. So the test cannot tell them apart, which is not to say that they are equal.

  - id: bootstrap-resample
    title: One round of the bootstrap
    exercise: bootstrap_interval
    text: You want a bootstrap interval for F1 on a test set of 500 rows. How do you make each new test set?
    kind: choice
    options:
      - {text: "Draw 500 rows with replacement, each with its label and prediction", right: yes}
      - text: Draw 500 rows without replacement, each with its label and prediction
        mistake: resample-without-replacement
      - {text: "Draw 500 labels with replacement, and then 500 predictions", mistake: pairs-broken}
    hint: It should look like another test set for the same model, and differ from yours by chance.
    explanation: |
      Some rows come up twice and others not at all, so F1 varies much as it would between real test sets. After a
      thousand rounds, the 2.5th and 97.5th percentiles of the scores make a 95% interval.

  - id: error-types
    title: Type I and type II
    text: A trial tests a drug. Positive means "the drug works". Name each error.
    parts:
      - ask: The drug does nothing, but the trial reports that it works.
        kind: choice
        shuffle: no
        options:
          - {text: type I, right: yes}
          - {text: type II, mistake: error-types-swapped}
      - ask: The drug works, but the trial finds no effect.
        kind: choice
        shuffle: no
        options:
          - {text: type I, mistake: error-types-swapped}
          - {text: type II, right: yes}
    hint: Which of the two is a false alarm, and which a miss?
    explanation: |
      A type I error is a false positive, and a type II error is a false negative. A stricter threshold makes the first
      kind rarer, at the price of more of the second.

  - id: error-type-rates
    title: The rates of the two types
    draw: {TP: 30 to 80, FN: 10 to 40, FP: 10 to 60, TN: 500 to 900}
    text: |
      A laboratory screens compounds for an effect.

      |           | not reported | reported |
      | no effect | {{TN}}       | {{FP}}   |
      | effect    | {{FN}}       | {{TP}}   |
    parts:
      - ask: What is its rate of type I errors, among the compounds on which it could make one?
        kind: number
        answer: FPR
        mistakes: {error-types-swapped: FN / (TP + FN), fpr-among-flagged: FP / (TP + FP), share-of-everything: FP / n}
      - ask: What is its rate of type II errors, among the compounds on which it could make one?
        kind: number
        answer: FN / (TP + FN)
        mistakes: {error-types-swapped: FP / (TN + FP), power-for-error: R, share-of-everything: FN / n}
    hint: A false alarm can only happen in one of the rows, and a miss only in the other.
    explanation: |
      The rate of type I errors is the false-positive rate, {{FP}}/{{TN + FP}} or {{FPR:3}}. That of type II errors is
      {{FN}}/{{TP + FN}}, or {{1 - R:3}}. The power is what is left of that row, {{R:3}}, which is the recall.

  - id: top-k-from-ranks
    title: Top-k accuracy
    exercise: top_k_accuracy
    draw: {first: 40 to 70, second: 8 to 20, third: 3 to 9, fourth: 2 to 6, lower: 2 to 12, k: 2 to 4}
    let:
      n: first + second + third + fourth + lower
      at_k: second * (k = 2) + third * (k = 3) + fourth * (k = 4)
      within: first + second + third * (k >= 3) + fourth * (k >= 4)
    text: |
      A model ranks the species for each of {{n}} photographs. What is its top-{{k}} accuracy?

      | rank of the true species | 1         | 2          | 3         | 4          | lower     |
      | photographs              | {{first}} | {{second}} | {{third}} | {{fourth}} | {{lower}} |
    kind: number
    answer: within / n
    mistakes: {rank-exactly-k: at_k / n, rank-k-left-out: (within - at_k) / n}
    hint: A photograph counts if its true species is anywhere among the first {{k}}.
    explanation: |
      The true species is among the first {{k}} for {{within}} of the {{n}} photographs, which is {{within / n:3}}. Plain
      accuracy is top-1, here {{first / n:3}}. A larger k can never give a lower score.

  - id: top-k-by-chance
    title: Top-k accuracy without skill
    exercise: top_k_accuracy
    draw: {classes: [8, 10, 20, 25, 40], k: 2 to 5}
    text: A model puts {{classes}} classes in a random order for each sample. What top-{{k}} accuracy do you expect?
    kind: number
    answer: k / classes
    mistakes: {top-one-only: 1 / classes}
    hint: The true class is equally likely to be at each rank. How many of the ranks count?
    explanation: |
      {{k}} of the {{classes}} ranks count, so it scores {{k / classes}} on average. A top-k accuracy means little until you
      know both k and the number of classes.

  - id: majority-from-training
    title: A baseline that is fitted
    exercise: majority_classifier
    draw: {rain: 110 to 160 by 5, dry: 40 to 90 by 5, later_rain: 10 to 35, later_dry: 40 to 70}
    let: {n: later_rain + later_dry}
    text: |
      A majority classifier is fitted to the winter's days, and tested on the summer's. What is its test accuracy?

      |                   | rain           | dry           |
      | winter (training) | {{rain}}       | {{dry}}       |
      | summer (test)     | {{later_rain}} | {{later_dry}} |
    kind: number
    answer: later_rain / n
    mistakes: {baseline-from-test: later_dry / n, scored-on-training: rain / (rain + dry)}
    hint: Which label does it learn? Then count the test days on which that label is right.
    explanation: |
      It learns "rain" from the winter, and says so on all {{n}} summer days. It is right on {{later_rain}}, which is
      {{later_rain / n:3}}. Always saying "dry" would score {{later_dry / n:3}}, but the training set gives no reason to.

  - id: majority-mean-recall
    title: Two scores of a majority classifier
    exercise: majority_classifier
    draw: {classes: 3 to 8, share: 0.55 to 0.9 by 0.05}
    text: >
      A test set has {{classes}} classes. A majority classifier has learned the one that makes up {{share:%}} of it.
    parts:
      - ask: What is its accuracy?
        kind: number
        answer: share
        mistakes: {baseline-is-chance: 1 / classes, accuracy-error-swapped: 1 - share}
      - ask: What is the plain mean of the {{classes}} classes' recalls?
        kind: number
        answer: 1 / classes
        mistakes: {accuracy-instead: share, only-predicted-class: 1}
    hint: It gives every sample the same label. How much of that class does it find, and how much of each other one?
    explanation: |
      It is right on every sample of its class and on no other, so its accuracy is {{share}}. One recall is 1 and
      the other {{classes - 1}} are 0, so their mean is 1/{{classes}}, however large that class is.

  - id: report-row
    title: One row of a report
    exercise: class_report
    draw: {cats: 30 to 60, owls: 8 to 20, cat_as_owl: 2 to 12, owl_as_cat: 2 to 12}
    let: {support: owls + owl_as_cat, flagged: owls + cat_as_owl}
    text: |
      A model sorts photographs of cats and owls. Fill in the report's row for owl.

      |          | called cat     | called owl     |
      | true cat | {{cats}}       | {{cat_as_owl}} |
      | true owl | {{owl_as_cat}} | {{owls}}       |
    parts:
      - ask: What is its support?
        kind: number
        places: 0
        answer: support
        mistakes: {support-as-predicted: flagged, support-as-hits: owls}
      - ask: What is its precision?
        kind: number
        answer: owls / flagged
        mistakes: {precision-recall-swapped: owls / (owls + owl_as_cat)}
      - ask: What is its recall?
        kind: number
        answer: owls / support
        mistakes: {precision-recall-swapped: owls / flagged}
    hint: Take owl as the positive class. How many photographs truly are owls, and how many were called owls?
    explanation: |
      There are {{support}} true owls, which is the support, and {{flagged}} photographs were called owls. The {{owls}}
      that are both give a precision of {{owls}}/{{flagged}}, or {{owls / flagged:3}}, and a recall of
      {{owls}}/{{support}}, or {{owls / support:3}}.

  - id: accuracy-from-a-report
    title: Accuracy from a report
    exercise: class_report
    draw: {cats: 100 to 200 by 20, owls: 10 to 30 by 10, cat_recall: 0.8 to 0.95 by 0.05, owl_recall: 0.1 to 0.6 by 0.1}
    let: {right: cats * cat_recall + owls * owl_recall, n: cats + owls}
    text: |
      These are two columns of a model's report. What is its accuracy?

      |     | recall         | support  |
      | cat | {{cat_recall}} | {{cats}} |
      | owl | {{owl_recall}} | {{owls}} |
    kind: number
    answer: right / n
    mistakes: {unweighted-mean: (cat_recall + owl_recall) / 2}
    hint: A class's recall is a share of its support. How many of each class did the model get right?
    explanation: |
      It gets {{cats * cat_recall}} cats and {{owls * owl_recall}} of the owls right, which is {{right}} of {{n}}, or
      {{right / n:3}}. So accuracy is the mean of the recalls, weighted by support, and the owls have little say in it.
