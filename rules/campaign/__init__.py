"""The rules and tables of play between encounters."""
