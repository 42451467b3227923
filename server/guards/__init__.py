"""What a socket must pass before its messages are heard."""
