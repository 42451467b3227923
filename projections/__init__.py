"""Events in, what is true now out."""
