"""Everything that the coach says, a file for each subject. Only `saying.py` has code."""
