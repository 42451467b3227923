"""What GMs import: keeping it, finding it, and bringing it to a table."""
