format: 1
title: Macro, micro and weighted averages
exercise: averaged_f1
intro: |
  With many classes, each in turn is taken as positive and gets its own F1 = 2TP / (2TP + FP + FN). There are
  three ways to make one number:

  - Macro is the plain mean of the classes' F1.
  - Weighted is their mean, each weighted by its number of true samples, TP + FN.
  - Micro adds up TP, FP and FN over the classes, and works out one F1 from the sums.

misconceptions:
  macro-instead: >
    That is the macro average, the plain mean of the classes' scores, in which every class has the same say.
  micro-instead: >
    That is the micro average, which pools the counts of all classes first, so that every sample has the same
    say.
  weighted-instead: >
    That is the weighted average, in which each class's score counts in proportion to its true samples.
  f1-of-averages: >
    That is the F1 of the mean precision and the mean recall. Macro F1 finds each class's F1 first, and
    averages last.
  unpredicted-class-dropped: >
    A class that is never predicted still has an F1, which is 0. Leaving it out would reward the model for
    ignoring it.
  micro-scores-differ: >
    With one label for each sample, every error is a false positive for one class and a false negative for
    another. So the pooled FP and FN are equal.

questions:
  - id: three-averages
    title: Three averages of F1
    draw: {a: 40 to 60, b: 2 to 8, c: 2 to 8, e: 10 to 20, f: 2 to 6, g: 3 to 8, i: 1 to 4}
    let:
      n: a + b + c + e + f + g + i
      news: 2 * a / (2 * a + g + b + c)
      sport: 2 * e / (2 * e + b + f)
      arts: 2 * i / (2 * i + c + f + g)
      macro: (news + sport + arts) / 3
      micro: (a + e + i) / n
      weighted: ((a + b + c) * news + (e + f) * sport + (g + i) * arts) / n
    text: |
      A model sorts articles into three sections.

      |       | TP    | FP        | FN        | F1          |
      | news  | {{a}} | {{g}}     | {{b + c}} | {{news:5}}  |
      | sport | {{e}} | {{b}}     | {{f}}     | {{sport:5}} |
      | arts  | {{i}} | {{c + f}} | {{g}}     | {{arts:5}}  |
    # Sums of the table's rounded scores must round to the keys too.
    require:
      - abs(1000 * macro - round(1000 * macro)) < 0.49
      - abs(1000 * weighted - round(1000 * weighted)) < 0.49
    parts:
      - ask: What is its macro F1?
        kind: number
        answer: macro
        mistakes: {micro-instead: micro, weighted-instead: weighted}
      - ask: What is its micro F1?
        kind: number
        answer: micro
        mistakes: {macro-instead: macro, weighted-instead: weighted}
      - ask: What is its weighted F1?
        kind: number
        answer: weighted
        mistakes: {macro-instead: macro, micro-instead: micro}
    hint: Macro and weighted start from the last column. Micro starts from the sums of the other three.
    explanation: |
      - Macro is the plain mean of the last column, {{macro:3}}.
      - Micro adds up the counts first. TP = {{a + e + i}} and FP = FN = {{b + c + f + g}}, so
        2TP / (2TP + FP + FN) is {{micro:3}}.
      - Weighted gives each F1 the weight TP + FN, which is {{a + b + c}}, {{e + f}} and {{g + i}} out of {{n}}.
        It comes to {{weighted:3}}.

      Only the macro average gives the small class as much say as the others.

  - id: macro-f1-two-classes
    title: Macro F1 from a matrix
    draw: {TN: 50 to 90, FP: 2 to 20, FN: 2 to 20, TP: 4 to 15}
    let:
      other: 2 * TN / (2 * TN + FP + FN)
      mean_P: (P + TN / (TN + FN)) / 2
      mean_R: (R + specificity) / 2
    text: |
      What is this model's macro F1, over both classes? Round only at the end.

      |          | predicted 0 | predicted 1 |
      | actual 0 | {{TN}}      | {{FP}}      |
      | actual 1 | {{FN}}      | {{TP}}      |
    kind: number
    answer: (F1 + other) / 2
    mistakes:
      f1-symmetric: F1
      micro-instead: accuracy
      weighted-instead: ((TP + FN) * F1 + (TN + FP) * other) / n
      f1-of-averages: 2 * mean_P * mean_R / (mean_P + mean_R)
    hint: Find F1 with class 1 as positive, and then with class 0, whose hits are the top-left cell.
    explanation: |
      Let each class be the positive one in turn. The {{FP + FN}} errors count against both. Class 1 has
      F1 = {{2 * TP}}/{{2 * TP + FP + FN}} and class 0 has F1 = {{2 * TN}}/{{2 * TN + FP + FN}}. Their mean is
      {{(F1 + other) / 2:3}}.

  - id: macro-f1-ignored-class
    title: A class that is never predicted
    text: The true labels are [0, 1] and the predictions are [0, 0]. What is the macro F1?
    kind: number
    answer: (2/3 + 0) / 2
    mistakes: {unpredicted-class-dropped: 2/3, micro-instead: 1/2}
    hint: Both classes count. Find TP, FP and FN for each.
    explanation: |
      Class 0 has TP = 1, FP = 1 and FN = 0, so its F1 is 2/3. Class 1 has TP = 0 and FN = 1, so its F1 is 0.
      The mean is 1/3.

  - id: micro-f1-is
    title: Micro F1 by another name
    text: Each sample has one label out of several. What is micro F1, taken over all the classes, always equal to?
    kind: choice
    options:
      - {text: The mean of the classes' F1 scores, mistake: macro-instead}
      - {text: The mean of the classes' F1 scores weighted by their sizes, mistake: weighted-instead}
      - {text: Something strictly between micro precision and micro recall, mistake: micro-scores-differ}
      - {text: The accuracy, right: yes}
    hint: Summed over the classes, what does TP count? What does one error add to FP and to FN?
    explanation: |
      Pooled over the classes, TP is the number of right predictions, while FP and FN each equal the number of
      wrong ones. So micro precision, recall and F1 are all right / (right + wrong). Reporting micro F1 does
      nothing about imbalance.

  - id: which-average
    title: Which average shows the failure?
    text: >
      A model sorts skin complaints into ten classes. Two classes make up 95% of the patients, and it does
      well on those. It fails on the eight rare ones, which are just as serious. Which F1 will show that?
    kind: choice
    options:
      - {text: macro, right: yes}
      - {text: micro, mistake: micro-instead, why: The rare classes have 5% of the samples.}
      - {text: weighted, mistake: weighted-instead, why: The rare classes get 5% of the weight.}
    hint: In which average does a rare class count as much as a common one?
    explanation: |
      Say the two common classes have an F1 near 0.95 and the rest have 0. The macro average is
      2 × 0.95 / 10 = 0.19. The micro and weighted averages are both about 0.9.

  - id: macro-f1-ignored-class-drawn
    stands_in_for: macro-f1-ignored-class
    title: Two classes that are never predicted
    draw: {cats: 10 to 30, dogs: 2 to 9, owls: 1 to 5}
    let: {n: cats + dogs + owls, cat_F1: 2 * cats / (cats + n)}
    text: >
      A test set has {{n}} photographs: {{cats}} of cats, {{dogs}} of dogs and the rest of owls. A model says "cat"
      every time. What is its macro F1?
    kind: number
    answer: cat_F1 / 3
    mistakes: {unpredicted-class-dropped: cat_F1, micro-instead: cats / n, weighted-instead: cat_F1 * cats / n}
    hint: All three classes count. Find TP, FP and FN for each.
    explanation: |
      Cats have TP = {{cats}}, FP = {{dogs + owls}} and FN = 0, so their F1 is {{2 * cats}}/{{cats + n}}. Dogs and owls
      have no hits, so each has an F1 of 0. The mean of the three is {{cat_F1 / 3:3}}.
