"""The analysis board. It stores nothing: a position lives in its address."""
