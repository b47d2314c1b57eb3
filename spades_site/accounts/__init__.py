"""Optional accounts, and a visitor's control of their own data."""
