stratified_split: {score: 0, mistakes: [labels-not-positions]}
majority_classifier: {score: 9, mistakes: [ties]}
