"""The pages under /play/."""
