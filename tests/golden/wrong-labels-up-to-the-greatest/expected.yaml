averaged_f1: {score: 9, mistakes: [labels-as-indices]}
balanced_accuracy: {score: 9, mistakes: [labels-as-indices]}
confusion_matrix: {score: 9, mistakes: [labels-as-indices]}
