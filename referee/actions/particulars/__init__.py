"""Basic actions whose numbers depend on who takes them, with what, and on whom. Each fills in its table entry."""

from turnlog.referee.actions.particulars import arms, maneuvers, moving, others, recovery  # noqa: F401
