from __future__ import annotations

from typing import Annotated, Literal

import pytest
from pydantic import Field

from scopegate.pipeline import ConfigError
from scopegate.pipeline.declarative import Node, Phrases, load, names_from, split_words


class Item(Node):
    tags = ("item", "items")
    content: Phrases
    on_sale: bool = False
    size: Literal["small", "LARGE"] | None = None
    days: Annotated[frozenset[str], names_from("day", ["MON", "TUE"])] = frozenset()


class Shelf(Node):
    tags = ("shelf",)
    name: str
    height: int = Field(default=1, ge=1)
    keeper: list[str] = Field(default=[])
    children: list[Shelf | Item]


def read(tmp_path, xml):
    (tmp_path / "shop.xml").write_text(xml)
    return load(tmp_path / "shop.xml", Shelf)


def test_attributes_text_and_children_are_typed_in_any_letter_case(tmp_path):
    shelf = read(
        tmp_path,
        """<Shelf NAME=" top " keeper="A"><keeper>B</keeper>
        <shelf name="inner"><items on_sale="True" size="large" days="mon, Tue">green  tea; rice</items></shelf>
        </Shelf>""",
    )
    item = shelf.children[0].children[0]
    assert (shelf.name, shelf.keeper, item.tag, item.origin.line) == ("top", ["A", "B"], "items", 2)
    assert (item.content, item.on_sale, item.size, item.days) == (("green tea", "rice"), True, "LARGE", {"MON", "TUE"})


@pytest.mark.parametrize(
    ("inner", "message"),
    [
        ("<itme/>", "unknown element 'itme'. Did you mean 'item'. Valid choices: item, items, keeper, shelf"),
        ('<item sise="x"/>', "unknown attribute of <item> 'sise'. Did you mean 'size'"),
        ('<item size="huge"/>', "unknown value of size 'huge'.*Valid choices: LARGE, small"),
        ('<item days="mon wed"/>', "unknown day 'wed'.*MON, TUE"),
        ('<item on-sale="perhaps"/>', "bad value 'perhaps' for 'on-sale' in <item>.*'true' or 'false'"),
        ('<shelf name="a" height="0"/>', "bad value '0' for 'height'"),
        ('<shelf name=""/>', "<shelf> needs: name"),
        ('<shelf name="a">tea</shelf>', "'tea' stands loose in <shelf>; put it in"),
        ("<item><item/></item>", "<item> holds no elements, only text"),
    ],
)
def test_a_fault_has_its_file_line_and_choices(tmp_path, inner, message):
    with pytest.raises(ConfigError, match=rf"shop\.xml:2: {message}"):
        read(tmp_path, f'<shelf name="top">\n{inner}</shelf>')


def test_another_kind_of_file_is_refused(tmp_path):
    with pytest.raises(ConfigError, match="starts with <shelf>, not <list>"):
        read(tmp_path, "<list/>")


def test_a_set_splits_at_every_usual_separator():
    assert split_words("a b,c;d; e|f\n g ;") == [*"abcdefg", ";"]
