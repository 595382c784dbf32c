"""The card that travels with a model: what it learned from, and how to tell that it is intact."""

from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from engine.errors import QuadConnectError

FORMAT = 1
CARD_FILE = "card.json"

Settings = dict[str, int | float | str]


class UnusableModelError(QuadConnectError):
    """The model is damaged, or comes from a newer release."""


class NewerModelError(UnusableModelError):
    def __init__(self, folder: Path) -> None:
        super().__init__(
            f"The model {folder.name} was made by a newer QuadConnect. Upgrade to use it."
        )


class Source(Struct, frozen=True, kw_only=True):
    """What a clone learned from."""

    teacher: str = ""
    """The agent that it imitates; empty for a clone of people."""
    events: tuple[str, ...] = ()
    games: int = 0
    moves: int = 0
    base: str = ""
    """The model that it started from, with that model's version."""
    credits: tuple[str, ...] = ()


class Card(Struct, frozen=True, kw_only=True):
    format: int = FORMAT
    description: str
    kind: str
    features: str = ""
    """The inputs that the model expects. A released feature set never changes."""
    deterministic: bool = False
    player: str = ""
    """The id of the one person that it imitates. Forgetting them erases this model."""
    source: Source = Source()
    seed: int = 0
    settings: Settings = {}
    figures: dict[str, float] = {}
    """Never measured on a game that the measured model, or its base, had trained on."""
    version: Annotated[str, Meta(pattern="^[0-9a-f]*$")] = ""
    """The start of the model file's SHA-256."""
    software: dict[str, str] = {}
    checks: dict[str, list[float]] = {}
    """A few positions, with the probabilities that the model must give for them."""
    fingerprints: tuple[str, ...] = ()
    """Of every game that it or its base trained on."""
    withheld: tuple[str, ...] = ()
    """Fingerprints of the stored games whose positions a teacher's clone was kept from."""

    def to_json(self) -> bytes:
        return msgspec.json.format(msgspec.json.encode(self), indent=1) + b"\n"


class _Header(Struct):
    format: int


def read_card(folder: Path) -> Card:
    try:
        text = (folder / CARD_FILE).read_text("utf-8-sig")
        if msgspec.json.decode(text, type=_Header).format > FORMAT:
            raise NewerModelError(folder)
        return msgspec.json.decode(text, type=Card)
    except (OSError, UnicodeDecodeError, msgspec.DecodeError) as error:
        raise damaged(folder, f"its {CARD_FILE} cannot be read") from error


def damaged(folder: Path, reason: str) -> UnusableModelError:
    return UnusableModelError(
        f"The model {folder.name} is damaged: {reason}.\n"
        f"Train it again, or restore the folder {folder} from a copy."
    )
