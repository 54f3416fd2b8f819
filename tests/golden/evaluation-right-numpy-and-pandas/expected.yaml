brier_score: {score: 10}
top_k_accuracy: {score: 10}
stratified_split: {score: 10}
majority_classifier: {score: 10}
class_report: {score: 10}
bootstrap_interval: {score: 10}
