"""A hand of which only a part is known: remembered, written down, or exported elsewhere."""
