"""A returning learner's ten minutes for the day. See docs/progress.md."""
