"""Asking for the campaign's history."""

from turnlog.server.messages.base import Reply, Request


class AskChronicle(Request, tag="chronicle"):
    pass


class Chronicled(Reply, tag="chronicle"):
    pass
