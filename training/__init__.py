"""Trains the weights in engine/ai/weights. Run `python -m training --help`."""
