"""Most rules are held by scenes. A file in scenes/ has several, with --- between them."""

from pathlib import Path

import pytest

from turnlog.content.documents import parse_document
from turnlog.content.rehearsal import rehearse, set_up
from turnlog.content.scenes import scene_from

SCENES = [
    pytest.param(document, id=f"{path.stem}: {document['title']}")
    for path in sorted(Path(__file__).with_name("scenes").glob("*.yaml"))
    for document in map(parse_document, path.read_text(encoding="utf-8").split("\n---\n"))
]


@pytest.mark.parametrize("document", SCENES)
def test_scene(document):
    scene = scene_from(document)
    assert any(step.expect for step in scene.steps)
    for number, played in enumerate(rehearse(scene, set_up(scene)), 1):
        assert not played.faults, f"step {number}: {played.faults}"
