import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from turnlog.rules.space import areas
from turnlog.rules.space.grid import Space
from turnlog.rules.space.walls import Walls, _touches, centre

near = st.integers(-12, 12)
spaces = st.builds(Space, near, near, st.integers(1, 4))
feet = st.integers(1, 12).map(lambda squares: 5 * squares)
walls = st.lists(st.tuples(near, near, near, near).filter(lambda wall: wall[:2] != wall[2:]), max_size=8)


def turned(square):
    """A quarter turn about the corner (0, 0)."""
    return -square[1] - 1, square[0]


def turned_space(space):
    return Space(-space.y - space.width, space.x, space.width)


@pytest.mark.parametrize(
    ("squares", "count"),
    [
        (areas.burst((0, 0), 5), 4),
        (areas.burst((0, 0), 10), 12),
        (areas.burst((0, 0), 20), 44),
        (areas.cone(Space(0, 0, 1), (5, 0), 15), 7),
        (areas.cone(Space(0, 0, 1), (5, 5), 15), 6),
        (areas.line(Space(0, 0, 1), (1, 0), 60), 12),
        (areas.line(Space(0, 0, 1), (1, 1), 60), 8),
        (areas.emanation(Space(0, 0, 1), 5), 9),
        (areas.emanation(Space(0, 0, 2), 5), 16),
        (areas.emanation(Space(0, 0, 1), 10), 21),
    ],
)
def test_an_area_has_the_squares_of_its_template(squares, count):
    assert len(squares) == count


@given(spaces, st.tuples(near, near), feet)
def test_areas_are_the_same_under_rotation(space, toward, feet):
    assume(toward not in space.squares())
    for shape in (areas.cone, areas.line):
        squares = shape(space, toward, feet)
        assert squares.isdisjoint(space.squares())
        assert set(map(turned, squares)) == shape(turned_space(space), turned(toward), feet)
    assert set(map(turned, areas.emanation(space, feet))) == areas.emanation(turned_space(space), feet)
    assert set(map(turned, areas.burst(toward, feet))) == areas.burst((-toward[1], toward[0]), feet)


@given(walls, spaces, spaces)
def test_the_index_finds_a_wall_whenever_a_search_of_them_all_does(segments, a, b):
    searched = any(_touches(tuple(8 * n for n in wall), centre(a), centre(b)) for wall in segments)
    assert (Walls(segments).blocker(centre(a), centre(b)) is not None) == searched


@given(walls, spaces, spaces)
def test_line_of_effect_is_symmetric_and_the_same_under_rotation(segments, a, b):
    rotated = Walls((-y1, x1, -y2, x2) for x1, y1, x2, y2 in segments)
    clear = Walls(segments).line_of_effect(a, b)
    assert clear == Walls(segments).line_of_effect(b, a) == rotated.line_of_effect(turned_space(a), turned_space(b))
