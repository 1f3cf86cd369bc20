"""The release's rewriting of Python must not change what it does."""

import pytest

from release.modules import Module
from release.runtime import with_shortcuts


def outcome(source):
    names = {}
    exec(f"a, b, items = 1, 2, [3, 4]\n{source}", names)
    return names["a"], names["b"], names["items"]


@pytest.mark.parametrize(
    ("source", "is_split"),
    [
        ("a, b = 5, 6", True),
        ("a, b = b, 7", True),
        ("a, items[0] = 5, b", True),
        ("a, items[a - 5] = 5, b", True),
        ("a, b = b, a", False),
        ("a, b = 5, a + 1", False),
        ("a, b = 5, (lambda: globals()['a'])()", False),
        ("items[0], b = 9, items[0]", False),
        ("a, *b = 5, 6", False),
        ("a, b = *[5], 6", False),
    ],
)
def test_a_tuple_assignment_is_split_only_where_the_order_cannot_matter(source, is_split):
    lean = Module("sample", source, is_package=False).source
    assert outcome(lean) == outcome(source)
    assert ("\n" in lean) == is_split


def test_a_shortcut_that_no_longer_fits_brython_fails_the_build():
    with pytest.raises(ValueError, match="does not have: slow"):
        with_shortcuts("other code", {"slow": "quick"})
