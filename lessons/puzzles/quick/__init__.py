"""Endless quick drills. A seed and the rules fix each question, so none is stored."""
