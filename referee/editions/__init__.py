"""Where the editions part ways."""
