"""The character builder's requests and replies."""

from turnlog.server.messages.base import Reply, Request


class AskBuilder(Request, tag="builder"):
    pass


class Builder(Reply, tag="builder"):
    pass


OfTheBuilder = AskBuilder
BuilderReply = Builder
