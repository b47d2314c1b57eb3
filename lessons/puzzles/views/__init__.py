"""The pages under /puzzles/ and /progress/."""
