"""Loads declarative XML (configs, lists, lexicons, rules) into typed models, one for each kind of element."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection
from functools import cache
from pathlib import Path
from typing import Annotated, Any, ClassVar, Literal, NamedTuple, TypeVar, get_args, get_origin

from pydantic import BaseModel, BeforeValidator, ConfigDict, InstanceOf, ValidationError

from scopegate.pipeline.errors import ConfigError, unknown_name
from scopegate.pipeline.io.xmlfiles import Element, check_depth, line_of, parse_xml

__all__ = ["Names", "Node", "Phrases", "Place", "Words", "load", "names_from", "split_phrases", "split_words"]

MAX_DEPTH = 40

# A semicolon that follows no word is a word itself, as rules may look for one.
_BETWEEN_WORDS = re.compile(r"[\s,|]+|(?<=\w);")
_BETWEEN_PHRASES = re.compile(r"[,;\n]")


class Place(NamedTuple):
    """Where something was written, and the folder that its paths are relative to."""

    path: Path | str
    line: int | None
    folder: Path

    def error(self, message: str) -> ConfigError:
        return ConfigError(message, self.path, self.line)


class Node(BaseModel):
    """A kind of element. Its fields are the attributes, with hyphens for underscores, in any letter case.

    A field `content` takes the element's text, and a field `children: list[A | B]` its elements, in order.
    Any other `list` field is given as one attribute, or as repeated elements that hold text.
    A validator may raise `ValueError` or `ConfigError`: the file and line are added.
    """

    model_config = ConfigDict(
        extra="forbid", frozen=True, defer_build=True, alias_generator=lambda name: name.replace("_", "-")
    )

    tags: ClassVar[Collection[str]] = ()
    """The element names that it stands for; if none, every name that no other kind of child has."""
    ignores_text: ClassVar[bool] = False
    """Whether text for which there is no `content` field is passed over. Otherwise it is an error."""

    tag: str
    origin: InstanceOf[Place]
    others: InstanceOf[dict[str, str]] = {}
    """With `extra="allow"`: the attributes that are no fields, under their names as written."""

    def error(self, message: str) -> ConfigError:
        return self.origin.error(message)

    def choose(self, kind: str, value: str, valid: Collection[str]) -> str:
        """For names that only the loaded file can tell to be valid, such as those of its own rules."""
        if value not in valid:
            raise self.error(unknown_name(kind, value, valid))
        return value


def split_words(text: str) -> list[str]:
    """How every `<set>` and every attribute of several names splits: at spaces, commas, semicolons and bars."""
    return [word for word in _BETWEEN_WORDS.split(text) if word]


def split_phrases(text: str) -> list[str]:
    """Items that may hold spaces, separated by commas, semicolons or line ends."""
    return [" ".join(words) for item in _BETWEEN_PHRASES.split(text) if (words := item.split())]


def names_from(kind: str, valid: Collection[str]) -> BeforeValidator:
    """For a tuple or set of names out of `valid`: `Annotated[frozenset[str], names_from("tag", TAGS)]`."""
    spellings = {name.lower(): name for name in valid}
    return BeforeValidator(lambda text: [_spelt(kind, name, spellings) for name in split_words(text)])


Words = Annotated[tuple[str, ...], BeforeValidator(split_words)]
Names = Annotated[tuple[str, ...], BeforeValidator(lambda text: split_words(text.lower()))]
Phrases = Annotated[tuple[str, ...], BeforeValidator(split_phrases)]

N = TypeVar("N", bound=Node)


def load(path: Path, root: type[N], max_depth: int = MAX_DEPTH) -> N:
    """The file as a `root`. Any fault is a `ConfigError` with the file, the line and the valid choices."""
    return load_element(parse_xml(path, ConfigError), path, root, max_depth)


def load_element(element: Element, path: Path, root: type[N], max_depth: int = MAX_DEPTH) -> N:
    if _tag(element) not in root.tags:
        expected = " or ".join(f"<{tag}>" for tag in root.tags)
        raise ConfigError(f"this kind of file starts with {expected}, not <{element.tag}>", path, line_of(element))
    check_depth(element, max_depth, path, ConfigError)
    return _read(element, root, Place(path, None, path.parent))


class _Shape(NamedTuple):
    attributes: dict[str, Callable[[str], Any]]
    required: list[str]
    lists: list[str]
    children: dict[str | None, type[Node]]
    has_content: bool


@cache
def _shape(kind: type[Node]) -> _Shape:
    kind.model_rebuild()
    fields = {field.alias or name: field for name, field in kind.model_fields.items() if name not in Node.model_fields}
    has_content = fields.pop("content", None) is not None
    members = _members(fields.pop("children").annotation) if "children" in fields else []
    return _Shape(
        {name: _converter(name, field.annotation) for name, field in fields.items()},
        [name for name, field in fields.items() if field.is_required()],
        [name for name, field in fields.items() if get_origin(field.annotation) is list],
        {tag: member for member in members for tag in member.tags or [None]},
        has_content,
    )


def _members(annotation: Any) -> list[Any]:
    """What a list or a union is made of."""
    if get_origin(annotation) in (None, Literal):
        return [annotation]
    return [member for argument in get_args(annotation) for member in _members(argument)]


def _converter(name: str, annotation: Any) -> Callable[[str], Any]:
    if get_origin(annotation) is list:
        return lambda text: [text]
    literals = [member for member in _members(annotation) if get_origin(member) is Literal]
    spellings = {choice.lower(): choice for literal in literals for choice in get_args(literal)}
    return (lambda text: _spelt(f"value of {name}", text, spellings)) if spellings else str


def _spelt(kind: str, name: str, spellings: dict[str, str]) -> str:
    if name.lower() not in spellings:
        raise ConfigError(unknown_name(kind, name, filter(None, spellings.values())))
    return spellings[name.lower()]


def _tag(element: Element) -> str:
    return str(element.tag).lower()


def _read(element: Element, kind: type[N], file: Place) -> N:
    place, tag = Place(file.path, line_of(element), file.folder), _tag(element)
    try:
        values = _attributes(element, kind) | {"tag": tag, "origin": place}
        _add_content(values, element, kind, place)
        if lacking := [name for name in _shape(kind).required if not values.get(name)]:
            raise ConfigError(f"<{tag}> needs: {', '.join(lacking)}")
        return kind.model_validate(values)
    except ValidationError as error:
        raise place.error(_complaint(error, tag)) from error
    except ConfigError as error:
        if error.path:
            raise
        raise place.error(error.message) from error


def _attributes(element: Element, kind: type[Node]) -> dict[str, Any]:
    known, extra = _shape(kind).attributes, kind.model_config.get("extra")
    values: dict[str, Any] = {"others": {}}
    for written, value in element.attrib.items():
        name, text = str(written).lower().replace("_", "-"), str(value).strip()
        if name in known:
            values[name] = known[name](text)
        elif extra == "forbid":
            raise ConfigError(unknown_name(f"attribute of <{_tag(element)}>", str(written), known))
        elif extra == "allow":
            values["others"][str(written)] = text
    return values


def _add_content(values: dict[str, Any], element: Element, kind: type[Node], place: Place) -> None:
    shape, tag = _shape(kind), _tag(element)
    text = "".join([element.text or "", *(child.tail or "" for child in element)]).strip()
    if shape.has_content:
        values["content"] = text
    elif text and not kind.ignores_text:
        advice = f"; put it in one of: {', '.join(f'<{name}>' for name in shape.children)}" if shape.children else ""
        raise ConfigError(f"'{text.split()[0]}' stands loose in <{tag}>{advice}")
    if shape.children:
        values["children"] = []
    for child in element:
        name = _tag(child)
        if name in shape.lists:
            values.setdefault(name, []).append((child.text or "").strip())
        elif member := shape.children.get(name) or shape.children.get(None):
            values["children"].append(_read(child, member, place))
        elif valid := [*map(str, shape.children), *shape.lists]:
            raise ConfigError(unknown_name("element", name, valid), place.path, line_of(child))
        else:
            raise ConfigError(f"<{tag}> holds no elements" + (", only text" if shape.has_content else ""))


def reason_for(error: ValidationError) -> str:
    detail = error.errors()[0]
    if detail["type"] == "bool_parsing":
        return "Input should be 'true' or 'false'"
    return detail["msg"].removeprefix("Value error, ")


def _complaint(error: ValidationError, tag: str) -> str:
    detail, reason = error.errors()[0], reason_for(error)
    if not detail["loc"] or detail["loc"][0] == "content":
        return reason
    return f"bad value '{detail['input']}' for '{detail['loc'][0]}' in <{tag}>: {reason}"
