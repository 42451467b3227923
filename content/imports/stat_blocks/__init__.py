"""Stat blocks pasted as text, from a PDF, a web page or Markdown."""
