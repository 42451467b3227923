from foreign_files import entry, read


def test_a_text_shows_no_variable_of_foundrys():
    written = "<p>It takes @Damage[(ceil(@actor.level/2))d8[fire]], plus @actor.system.abilities.str.mod.</p>"
    text = read(entry("Scorch", "action", written, actionType={"value": "action"}, actions={"value": 1})).data["text"]
    assert "ceil(level/2)" in text
    assert text.endswith("plus str modifier.")
