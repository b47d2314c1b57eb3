"""Keeping score for a game with real cards."""
