# The sheet that `grade show formulas` prints. It fits a terminal of 80 by 24.
format: 1
legend: >
  TP hits, FP false alarms, FN misses, TN cleared negatives, n all four; p is a predicted probability.
formulas:
  - name: accuracy
    exercise: accuracy
    text: (TP + TN) / n
    latex: \frac{\text{right predictions}}{\text{all predictions}} = \frac{TP + TN}{n}
  - name: error rate
    exercise: error_rate
    text: (FP + FN) / n = 1 − accuracy
    latex: \frac{FP + FN}{n} = 1 - \text{accuracy}
  - name: matrix
    exercise: confusion_matrix
    text: "[[TN, FP], [FN, TP]]: rows actual, columns predicted"
    latex: \begin{pmatrix} TN & FP \\ FN & TP \end{pmatrix}
  - name: baseline accuracy
    exercise: baseline_accuracy
    text: samples in the commonest class / n
    latex: \frac{\text{samples in the commonest class}}{n}
  - name: precision
    exercise: precision
    text: P = TP / (TP + FP)
    latex: P = \frac{TP}{TP + FP}
  - name: recall
    exercise: recall
    text: R = TP / (TP + FN), also sensitivity or TPR
    latex: R = \frac{TP}{TP + FN}
  - name: F1
    exercise: f1
    text: 2PR / (P + R) = 2TP / (2TP + FP + FN)
    latex: F_1 = \frac{2PR}{P + R} = \frac{2\,TP}{2\,TP + FP + FN}
  - name: Fβ
    exercise: fbeta
    text: (1 + β²)PR / (β²P + R); β above 1 favours recall
    latex: F_\beta = \frac{(1 + \beta^2)\,PR}{\beta^2 P + R}
  - name: specificity
    exercise: specificity
    text: TN / (TN + FP) = 1 − FPR
    latex: \frac{TN}{TN + FP} = 1 - \text{FPR}
  - name: balanced accuracy
    exercise: balanced_accuracy
    text: the mean of the classes' recalls
    latex: \frac{R_1 + \dots + R_K}{K}
  - name: MCC
    exercise: mcc
    text: (TP×TN − FP×FN) / √((TP+FP)(TP+FN)(TN+FP)(TN+FN))
    latex: \frac{TP \cdot TN - FP \cdot FN}{\sqrt{(TP + FP)(TP + FN)(TN + FP)(TN + FN)}}
  - name: Cohen's kappa
    exercise: cohen_kappa
    text: (agreement − chance) / (1 − chance)
    latex: \kappa = \frac{\text{agreement} - \text{chance}}{1 - \text{chance}}
  - name: macro F1
    exercise: averaged_f1
    text: the mean of the classes' F1; micro pools the counts first
    latex: \frac{F_{1,1} + \dots + F_{1,K}}{K}
  - name: ROC curve
    exercise: roc_curve
    text: TPR against FPR = FP / (FP + TN), at every threshold
    latex: (\text{FPR}, \text{TPR}) = \left(\frac{FP}{FP + TN}, \frac{TP}{TP + FN}\right)
  - name: AUC
    exercise: roc_auc
    text: (pairs in order + tied pairs / 2) / (positives × negatives)
    latex: \frac{\text{pairs in order} + \frac{1}{2}\,\text{tied pairs}}{\text{positives} \times \text{negatives}}
  - name: average precision
    exercise: average_precision
    text: the sum, over thresholds, of (gain in R) × P
    latex: \sum_k (R_k - R_{k-1})\,P_k
  - name: log loss
    exercise: log_loss
    text: the mean of −ln p for positives, −ln(1 − p) for negatives
    latex: -\frac{1}{n} \sum_i \big(y_i \ln p_i + (1 - y_i) \ln(1 - p_i)\big), \quad y_i \in \{0, 1\}
  - name: cost of errors
    exercise: best_threshold
    text: FP × the cost of a false alarm + FN × the cost of a miss
    latex: c_{FP} \cdot FP + c_{FN} \cdot FN
  - name: Brier score
    exercise: brier_score
    text: the mean of (p − y)², where y is 0 or 1
    latex: \frac{1}{n} \sum_i (p_i - y_i)^2, \quad y_i \in \{0, 1\}
  - name: 95% interval
    text: about s ± 2√(s(1 − s) / m), for a share s of m cases
    latex: s \pm 2 \sqrt{\frac{s(1 - s)}{m}} \quad \text{roughly, for a share } s \text{ of } m \text{ cases}
