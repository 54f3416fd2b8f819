stratified_split: {score: 0, mistakes: [seed-ignored]}
majority_classifier: {score: 8, mistakes: [fits-mixed]}
top_k_accuracy: {score: 0, mistakes: [k-ignored]}
bootstrap_interval: {score: 0, mistakes: [not-interpolated]}
