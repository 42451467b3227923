"""turnlog rehearse"""

import sys
from argparse import Namespace

import msgspec

from turnlog.clients.cli.main import BadInput
from turnlog.clients.cli.progress import progress
from turnlog.content.documents import BadFile
from turnlog.content.rehearsal import rehearse, set_up
from turnlog.content.reports.odds import in_words, odds_of
from turnlog.content.scenes import read_scene
from turnlog.referee.policy.bouts import fought, seed_of
from turnlog.referee.policy.choosing import Policy
from turnlog.referee.refusal import Refusal


def main(options: Namespace) -> int:
    try:
        timeline = set_up(scene := read_scene(options.scene))
        for number, (step, played) in enumerate(zip(scene.steps, rehearse(scene, timeline), strict=True), 1):
            if isinstance(step.command, Exception) and "refused" not in step.expect:
                raise BadInput(f"{options.scene}, step {number}: {step.command}")
            if not (played.result["ok"] or step.expect.get("refused")):
                told = f"step {number} was refused, and is left out. {played.result['message']}"
                print(f"turnlog: {options.scene}, {told}", file=sys.stderr)
        policy, bouts = Policy(timeline.game), []
        with progress("Rehearsing", options.runs, " runs") as reached:
            for run in range(options.runs):
                bouts.append(fought(timeline.game, seed_of(options.seed, run), policy.attempts))
                reached(run + 1)
    except (BadFile, Refusal) as error:
        raise BadInput(f"{options.scene}: {error}") from None
    odds = odds_of(timeline.game, bouts)
    print(msgspec.json.encode(odds).decode() if options.json else "\n".join(in_words(odds)))
    return 0
