"""The kinds of answer. Each poses a part from its spec, and marks what is typed for it."""
