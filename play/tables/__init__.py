"""What can be done to a stored table. Each operation is one transaction."""
