"""Puzzles, quick drills, drills made from mistakes, and the progress page."""
