"""The puzzle file, and the mining that fills it. Nothing here needs Django."""
