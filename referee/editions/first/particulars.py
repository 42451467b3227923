"""First edition's own ways of filling in a basic action, which come before the common ones."""

from functools import partial

from turnlog.referee.actions.particulars import case

PARTICULARS: dict[str, case.Filler] = {}
fills = partial(case.fills, into=PARTICULARS)
