"""The coach's benchmarks. See docs/coach.md."""
