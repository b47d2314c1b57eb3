"""Hands to master: lessons of one deal each, in five grades beside the path."""
