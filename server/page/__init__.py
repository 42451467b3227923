"""What the page fetches over HTTP."""
