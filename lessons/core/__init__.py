"""The lesson format, its runner and its checker. Nothing here imports Django."""
