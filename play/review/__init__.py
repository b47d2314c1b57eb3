"""Reviews of finished hands and games. See docs/review.md."""
