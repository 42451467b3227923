"""Files in, sheets and scenes out."""
