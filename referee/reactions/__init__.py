"""What happens out of turn."""
