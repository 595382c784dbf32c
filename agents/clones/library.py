"""The models on this machine. Each is a folder that holds a card and one model file.

Listing and describing models imports nothing heavy.
"""

import re
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from agents.clones.card import (
    CARD_FILE,
    Card,
    NewerModelError,
    UnusableModelError,
    damaged,
    read_card,
)
from engine.errors import QuadConnectError
from storage.home import data_home

if TYPE_CHECKING:
    from agents.clones.clone import Clone

SHIPPED = Path(__file__).parents[1] / "models"
CROWD = "crowd"
SHIPPED_NAMES = {CROWD, "xgb", "resnet"}
RESERVED_NAMES = {"human", "random", "minimax", "perfect", "paper", "opening", *SHIPPED_NAMES}
NAME_PATTERN = re.compile(r"\w[\w-]{0,39}")
WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)[1-9¹²³]")
MODEL_FILE_PATTERN = re.compile(r"model-[0-9a-f]{12}\.\w+")


def names() -> list[str]:
    """Shipped models, then those trained here."""
    return list(_folders())


def card(name: str) -> Card:
    return read_card(_folder(name))


def describe(name: str) -> str:
    try:
        return card(name).description
    except UnusableModelError as error:
        return str(error).splitlines()[0]


def load(name: str) -> "Clone":
    folder = _folder(name)
    while True:
        found = read_card(folder)
        try:
            return _open(folder, found)
        except FileNotFoundError:
            # A retraining may have replaced the model since its card was read.
            if read_card(folder) == found:
                raise damaged(folder, "its model file is missing") from None


def trainable_name(typed: str) -> str:
    """The name under which a new model would be saved. Ask before training, to fail early."""
    name = typed.strip().lower()
    if name.partition(":")[0] in RESERVED_NAMES:
        raise QuadConnectError(f"{name} is a built-in name. Choose another, such as visitors.")
    if not NAME_PATTERN.fullmatch(name) or WINDOWS_DEVICE.fullmatch(name):
        raise QuadConnectError(
            f"{typed!r} cannot name a model. Use up to 40 letters, digits, - and _, as in visitors."
        )
    _refuse_to_overwrite_newer(_trained_folder(name))
    return name


def save(clone: "Clone") -> Path:
    """Install `clone` under its name, in place of any earlier model of that name."""
    from filelock import FileLock

    folder = _trained_folder(trainable_name(clone.name))
    with FileLock(folder.parent / ".lock"):
        return write(clone, folder)


def write(clone: "Clone", folder: Path) -> Path:
    """The card is replaced last, so an interruption leaves the earlier model whole."""
    from storage.files import write_atomically

    _refuse_to_overwrite_newer(folder)
    model_file = _model_file(folder, clone.card, clone.model.suffix)
    write_atomically(model_file, clone.model.to_bytes())
    write_atomically(folder / CARD_FILE, clone.card.to_json())
    for earlier in folder.iterdir():
        if earlier != model_file and MODEL_FILE_PATTERN.fullmatch(earlier.name):
            # Windows refuses while it is being read. The next training tries again.
            with suppress(OSError):
                earlier.unlink()
    return folder


def _folders() -> dict[str, Path]:
    def within(parent: Path) -> dict[str, Path]:
        folders = (path.parent for path in sorted(parent.glob(f"*/{CARD_FILE}")))
        return {folder.name.lower(): folder for folder in folders}

    trained = within(data_home() / "models")
    return within(SHIPPED) | {name: trained[name] for name in trained if name not in RESERVED_NAMES}


def _folder(name: str) -> Path:
    folder = _folders().get(name)
    if folder is None:
        raise QuadConnectError(f"There is no model called {name!r}. `qc agents` lists them.")
    return folder


def _trained_folder(name: str) -> Path:
    return _folders().get(name, data_home() / "models" / name)


def _refuse_to_overwrite_newer(folder: Path) -> None:
    try:
        read_card(folder)
    except NewerModelError:
        raise
    except UnusableModelError:
        pass


def _model_file(folder: Path, card: Card, suffix: str) -> Path:
    return folder / f"model-{card.version}{suffix}"


def _open(folder: Path, card: Card) -> "Clone":
    from agents.clones.clone import Clone, version_of
    from agents.clones.features import FEATURE_SETS
    from agents.clones.kinds import KINDS, model_kind

    if card.kind not in KINDS or card.features not in {"", *FEATURE_SETS}:
        raise NewerModelError(folder)
    kind = model_kind(card.kind)
    data = _model_file(folder, card, kind.suffix).read_bytes()
    if version_of(data) != card.version:
        raise damaged(folder, "its model file is not the one on its card")
    try:
        clone = Clone(folder.name.lower(), kind.from_bytes(data, card.features), card)
        intact = clone.passes_its_checks()
    except (ValueError, KeyError, QuadConnectError):
        intact = False
    if not intact:
        raise damaged(folder, "it no longer gives the answers on its card")
    return clone
