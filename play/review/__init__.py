"""Reviews of finished hands and games. See docs/coach.md."""
