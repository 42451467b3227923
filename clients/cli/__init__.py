"""The turnlog program."""
