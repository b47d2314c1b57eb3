"""What every view needs and no game owns: identity, limits, and the threads that think."""
