"""Players, the shared card table, and live games."""
