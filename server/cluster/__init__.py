"""What keeps servers that share a database in step."""
