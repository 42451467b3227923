"""What an auditor is told, worked out from entries and standings that the server fetches."""
