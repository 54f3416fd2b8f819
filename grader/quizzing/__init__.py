"""Quizzes: a bank of questions, variants drawn from a seed, marks for typed answers, and their history."""
