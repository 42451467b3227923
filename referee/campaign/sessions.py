"""Sessions of play."""

from turnlog.events.commands.campaign import BeginSession
from turnlog.events.facts import SessionBegan
from turnlog.projections.campaign import party
from turnlog.referee.play import Play, handles


@handles
def _begin_session(play: Play, command: BeginSession) -> None:
    play.emit(SessionBegan(play.game.campaign.session + 1, command.title or ""))
    for hero in party(play.game) if play.game.book.rerolls == "hero_points" else ():
        play.set_resource(hero.id, "hero_points", 1, "session")
