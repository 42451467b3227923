"""What a socket may ask, and who answers it. Each module adds its routes to the table."""

from turnlog.server.routes import library, past, play, rehearsals, seats, tables
from turnlog.server.routes.route import ROUTES, answer

__all__ = ["ROUTES", "answer", "library", "past", "play", "rehearsals", "seats", "tables"]
