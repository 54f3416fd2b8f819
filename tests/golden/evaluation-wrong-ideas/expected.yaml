brier_score: {score: 0, mistakes: [not-squared]}
top_k_accuracy: {score: 0, mistakes: [lowest-first]}
stratified_split: {score: 0, mistakes: [wrong-share]}
majority_classifier: {score: 0, mistakes: [wrong-length]}
class_report: {score: 0, mistakes: [wrong-support]}
bootstrap_interval: {score: 0, mistakes: [wrong-percentiles]}
