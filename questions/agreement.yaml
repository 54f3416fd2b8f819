format: 1
title: MCC and Cohen's kappa
exercise: mcc
intro: |
  These two scores are 1 for a perfect model, and about 0 for one whose answers have nothing to do with the
  labels.

  The Matthews correlation coefficient is the correlation of labels and predictions:

      MCC = (TP×TN − FP×FN) / √((TP+FP)(TP+FN)(TN+FP)(TN+FN))

  Cohen's kappa is (agreement − chance) / (1 − chance). For chance, take each class, multiply the shares in
  which the two sides use it, and add up the products.

misconceptions:
  mcc-from-zero-to-one: >
    MCC is a correlation, and runs from −1 to 1. Guessing scores about 0, and not 1/2.
  mcc-ignores-tn: >
    Unlike F1, MCC uses all four cells of the matrix, and treats the two classes alike.
  chance-is-half: >
    Chance agreement is 1/2 only in special cases. It comes from how often each side uses each label.
  chance-of-one-class: >
    Two sides can agree by chance on either label, so add the products for both.
  kappa-unscaled: >
    That is the gain over chance. Kappa divides it by the largest gain there could be, 1 − chance.
  kappa-as-agreement: >
    That is the raw agreement. Kappa gives no credit for the part of it that chance would bring.
  zero-means-always-wrong: >
    A score of 0 means no better than chance. Only a model that does worse than chance falls below it.
  f1-shows-skill: >
    When most cases are positive, flagging nearly everything earns a high F1 with no skill at all.

questions:
  - id: mcc-formula
    title: The formula for MCC
    text: Write the Matthews correlation coefficient in terms of the four counts.
    kind: formula
    names: [TP, FP, FN, TN]
    answer: MCC
    hint: >
      Above the line, set the product of the right counts against that of the wrong ones. Below it is a root of four
      totals.
    explanation: |
      MCC = (TP × TN − FP × FN) / √((TP + FP)(TP + FN)(TN + FP)(TN + FN)). On top, the diagonal's product is
      set against that of the errors. Under the root are the two rows' sums and the two columns' sums. It is
      the ordinary correlation between the labels and the predictions.

  - id: mcc-from-counts
    title: Computing MCC
    draw: {TP: 4 to 12, FP: 1 to 6, FN: 1 to 6, TN: 8 to 20}
    require: MCC > 0.1
    text: A model has TP = {{TP}}, FP = {{FP}}, FN = {{FN}} and TN = {{TN}}. What is its MCC? Round only at the end.
    kind: number
    answer: MCC
    hint: Work out TP × TN − FP × FN, and then the sums of the two rows and the two columns.
    explanation: |
      The numerator is {{TP}} × {{TN}} − {{FP}} × {{FN}} = {{TP * TN - FP * FN}}. The four totals are {{TP + FP}},
      {{TP + FN}}, {{TN + FP}} and {{TN + FN}}, and the root of their product is about
      {{sqrt((TP + FP) * (TP + FN) * (TN + FP) * (TN + FN)):4}}. So MCC is {{MCC:3}}.

  - id: mcc-facts
    title: Reading MCC
    text: Which of these are true of the Matthews correlation coefficient?
    kind: choices
    options:
      - {text: Tossing a coin scores about 0.5, mistake: mcc-from-zero-to-one}
      - text: It stays the same if the other class is called positive
        right: yes
        why: That swaps TP with TN and FP with FN, which leaves the formula as it was.
      - {text: The number of true negatives has no effect on it, mistake: mcc-ignores-tn}
      - text: Reversing every prediction changes its sign
        right: yes
        why: The two products in the numerator change places, and the denominator stays.
    hint: MCC is a correlation. What does a correlation do when one side is reversed, or both?
    explanation: |
      MCC is the correlation between labels and predictions. It is 1 when they always agree, about 0 when they
      are unrelated, and −1 when they always differ. A correlation does not care which class is named first.

  - id: f1-high-mcc-zero
    title: When F1 and MCC disagree
    text: A model has TP = 81, FP = 9, FN = 9 and TN = 1. Its F1 is 0.9 and its MCC is 0. What do you conclude?
    kind: choice
    options:
      - {text: "It is good, and MCC is being too harsh", mistake: f1-shows-skill}
      - {text: Its flags point to the wrong class more often than chance would, mistake: zero-means-always-wrong}
      - {text: Its predictions tell nothing about the label, right: yes}
      - {text: "It can recognise the positives, though not the negatives", mistake: f1-shows-skill}
    retired:
      - {text: It is wrong about nearly every case, mistake: zero-means-always-wrong}
      - {text: "One score must be miscomputed, since both use the same counts", mistake: mcc-ignores-tn}
    hint: What share of the positives does it flag, and what share of the negatives?
    explanation: |
      It flags 81 of the 90 positives and 9 of the 10 negatives, which is 90% of each. A spinner that never
      looked at the case would do the same. F1 is high only because 90% of the cases are positive.

  - id: kappa-from-counts
    title: Kappa step by step
    exercise: cohen_kappa
    draw: {TP: 10 to 30, FP: 3 to 12, FN: 3 to 12}
    let:
      TN: 100 - TP - FP - FN
      both_yes: (TP + FP) * (TP + FN) / 100^2
      both_no: (TN + FP) * (TN + FN) / 100^2
      chance: both_yes + both_no
      kappa: (accuracy - chance) / (1 - chance)
    text: |
      Two doctors each judge the same 100 scans.

      |            | B says no | B says yes |
      | A says no  | {{TN}}    | {{FP}}     |
      | A says yes | {{FN}}    | {{TP}}     |
    parts:
      - ask: On what share of the scans do they agree?
        kind: number
        answer: accuracy
        mistakes: {accuracy-as-hits: TP / n, accuracy-error-swapped: 1 - accuracy}
      - ask: What share would they agree on by chance, if each said yes as often as now?
        kind: number
        answer: chance
        mistakes: {chance-is-half: 1/2, chance-of-one-class: [both_yes, both_no]}
      - ask: What is Cohen's kappa?
        kind: number
        answer: kappa
        mistakes: {kappa-unscaled: accuracy - chance, kappa-as-agreement: accuracy}
    hint: By chance, both say yes with the product of their shares of yes. The same goes for no.
    explanation: |
      They agree on {{TN}} + {{TP}} scans, a share of {{accuracy}}. A says yes to {{TP + FN}}% and B to
      {{TP + FP}}%. So by chance both would say yes on {{both_yes}} of the scans and no on {{both_no}}, which
      makes {{chance}}. Kappa is ({{accuracy}} − {{chance}}) / (1 − {{chance}}), or {{kappa:3}}.

  - id: kappa-of-the-dummy
    title: The dummy's kappa
    exercise: cohen_kappa
    text: In a test set 95% of the cases are negative. What is Cohen's kappa for a model that always says "negative"?
    kind: number
    answer: (0.95 - 0.95) / (1 - 0.95)
    mistakes: {kappa-as-agreement: 0.95, chance-is-half: (0.95 - 0.5) / (1 - 0.5)}
    hint: How often does it agree with the labels? How often would it by chance, if it says "negative" every time?
    explanation: |
      It agrees with the labels 95% of the time. Chance agreement is 0.95 × 1 + 0.05 × 0, which is 95% too. So
      kappa is (0.95 − 0.95) / (1 − 0.95) = 0. The baseline that accuracy needs beside it is built into kappa.
