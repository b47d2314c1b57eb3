"""Classes: rosters, assignments, and the teacher's grid and room. See docs/teaching.md."""
