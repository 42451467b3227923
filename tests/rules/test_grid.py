import pytest
from hypothesis import given
from hypothesis import strategies as st

from turnlog.rules.space.grid import Space, distance, on_opposite_sides, reaches
from turnlog.rules.space.routes import cheapest_routes

spaces = st.builds(Space, st.integers(-8, 8), st.integers(-8, 8), st.integers(1, 4))


@pytest.mark.parametrize(("reach", "diagonals"), [(5, 1), (10, 2), (15, 2), (20, 3), (30, 4)])
def test_how_many_diagonals_a_reach_takes_in(reach, diagonals):
    assert reaches(Space(0, 0, 1), Space(diagonals, diagonals, 1), reach)
    assert not reaches(Space(0, 0, 1), Space(diagonals + 1, diagonals + 1, 1), reach)


@given(spaces, spaces, spaces)
def test_distance_and_flanking_are_symmetric(a, b, foe):
    assert distance(a, b) == distance(b, a)
    assert on_opposite_sides(a, b, foe) == on_opposite_sides(b, a, foe)


def test_on_open_ground_the_cheapest_way_costs_the_distance():
    routes = list(cheapest_routes((0, 0), 0, 30, lambda here, there: 0))
    assert all(route.feet == distance(Space(0, 0, 1), Space(*route.path[-1], 1)) for route in routes)
    assert {(6, 1), (4, 4), (5, 3)} <= {route.path[-1] for route in routes}
