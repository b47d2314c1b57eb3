"""The figures in docs/ai.md. Run `python -m benchmarks.ai --help`."""
