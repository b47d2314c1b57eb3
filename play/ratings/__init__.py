"""The skill rating, ranked play and the leaderboards. See docs/ratings.md."""
