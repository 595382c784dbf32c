"""A dry run is a real sync between overlays of the two stores."""

from storage.shelf import Shelf, Stamp


class Overlay:
    """A shelf whose changes stay in memory."""

    def __init__(self, shelf: Shelf | None) -> None:
        self._shelf = shelf
        self._changes: dict[str, bytes | None] = {}

    def files(self, folder: str) -> dict[str, Stamp]:
        files = self._shelf.files(folder) if self._shelf else {}
        for name, data in self._changes.items():
            if data is None:
                files.pop(name, None)
            elif name.startswith(f"{folder}/"):
                files[name] = Stamp(len(data), 0)
        return files

    def get(self, name: str) -> bytes | None:
        if name in self._changes or self._shelf is None:
            return self._changes.get(name)
        return self._shelf.get(name)

    def put(self, name: str, data: bytes) -> None:
        self._changes[name] = data

    def remove(self, name: str) -> None:
        self._changes[name] = None

    set_aside = remove
