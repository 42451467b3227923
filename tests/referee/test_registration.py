"""Everything that can be sent or stored has its handler, and a name that is written out."""

import ast
import inspect
from pathlib import Path
from typing import get_args

import pytest

import turnlog.referee.decide
from turnlog.events import commands, facts, retired_steps, steps
from turnlog.events.upgrading import RETIRED_PROCEDURES
from turnlog.projections.fold import FOLDS
from turnlog.referee.operations.running import OPERATIONS
from turnlog.referee.registry import COMMANDS, NAMED_STEPS, PROCEDURES, STEPS
from turnlog.rules.editions import RULEBOOKS
from turnlog.rules.language.operations import Operation, Procedure
from turnlog.rules.language.plans import plan_of
from turnlog.rules.registry import Registry

HISTORY = {commands.Undo, commands.Redo, commands.Correct, commands.Reroll, commands.Overrule}  # decide's own
# These change no game: they are for the log, the seats, or the timeline that finds an earlier game.
NOT_FOLDED = {
    "Waived", "Noted", "AmountRolled", "Said", "Announced", "Disputed", "RuledOn", "TakeBackAsked", "TakeBackDeclined",
    "SeatInvited", "SeatRevoked", "DiceCommitted", "DiceRevealed", "EntryOpened", "Undone", "Redone", "Rewound",
    "Corrected", "Admitted", "KeyAnnounced", "SheetOffered",
}  # fmt: skip
REFEREE = Path(turnlog.referee.decide.__file__).parent


def test_every_command_has_a_handler():
    assert set(COMMANDS) == set(get_args(commands.Command)) - HISTORY


def test_every_step_has_a_handler():
    assert set(STEPS) == set(get_args(steps.AgendaStep)) - {steps.Retry, steps.ActionEnd}  # the agenda deals with these


def test_every_operation_has_a_handler():
    assert set(OPERATIONS) == set(get_args(Operation))


def test_every_event_is_folded_unless_it_changes_no_game():
    assert {each.__name__ for each in get_args(facts.Event) if each not in FOLDS} == NOT_FOLDED


def test_every_procedure_in_the_rulebooks_is_written():
    entries = [each for book in RULEBOOKS.values() for each in (*book.actions.values(), *book.reactions.values())]
    named = {procedure.name for each in entries for procedure in plan_of(each).find(Procedure)}
    assert len(named) > 20
    assert named <= set(PROCEDURES)
    assert set(PROCEDURES).isdisjoint(RETIRED_PROCEDURES)


def test_every_named_step_that_is_queued_is_written():
    calls = (each for path in REFEREE.rglob("*.py") for each in ast.walk(ast.parse(path.read_text(encoding="utf-8"))))
    queued = [each.args[0] for each in calls if isinstance(each, ast.Call) and ast.unparse(each.func) == "NamedStep"]
    named = {each.value for each in queued if isinstance(each, ast.Constant)}
    assert len(named) > 10
    assert named <= set(NAMED_STEPS)


@pytest.mark.parametrize("module", [facts, steps, retired_steps])
def test_stored_names_are_written_out(module):
    stored = [each for each in vars(module).values() if getattr(each, "__module__", "") == module.__name__]
    tagged = [each for each in stored if getattr(getattr(each, "__struct_config__", None), "tag", None)]
    tagged = [each for each in tagged if not each.__subclasses__()]
    source = inspect.getsource(module)
    assert tagged
    assert [each.__name__ for each in tagged if f'tag="{each.__struct_config__.tag}"' not in source] == []


def test_a_second_handler_is_an_error():
    registry = Registry("command")
    registry.register("wave")(print)
    with pytest.raises(ValueError, match="two handlers for the command 'wave'"):
        registry.register("wave")(len)
