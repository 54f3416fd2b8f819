"""What a homework sets and what each part is worth, for a learner, a class and the exports alike."""
