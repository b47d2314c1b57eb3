"""What every view needs and no game owns: identity, limits, repeated requests and error pages."""
