brier_score: {score: 8, mistakes: [rounded]}
top_k_accuracy: {score: 8, mistakes: [keyword-k]}
stratified_split: {score: 0, mistakes: [not-repeatable]}
majority_classifier: {score: 8, mistakes: [fit-returns-other]}
class_report: {score: 9, mistakes: [labels-as-indices]}
bootstrap_interval: {score: 0, mistakes: [pairs-broken]}
