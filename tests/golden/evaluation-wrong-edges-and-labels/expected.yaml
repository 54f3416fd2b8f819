brier_score: {score: 9, mistakes: [signed-labels]}
top_k_accuracy: {score: 8, mistakes: [default-k]}
stratified_split: {score: 9, mistakes: [labels-as-indices]}
majority_classifier: {score: 8, mistakes: [ties]}
class_report: {score: 8, mistakes: [zero-division]}
bootstrap_interval: {score: 8, mistakes: [rounded]}
