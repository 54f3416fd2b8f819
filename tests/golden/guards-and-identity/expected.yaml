accuracy: {score: 9, mistakes: [labels-as-indices]}
cohen_kappa: {score: 8, mistakes: [high-chance]}
