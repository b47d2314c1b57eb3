"""Everything that is timed or takes long. The docs say how to run each one."""
