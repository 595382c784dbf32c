"""A page in real Chromium that is driven by touch and read as a terminal."""

import pyte

from tests.serving.servers import wait_until

LANDSCAPE = {"width": 1180, "height": 820}


class Tablet:
    def __init__(self, browser, link, viewport=LANDSCAPE):
        self.page = browser.new_context(viewport=viewport, has_touch=True).new_page()
        self.requests, self.errors, self.connections = [], [], 0
        self._screen = pyte.Screen(1, 1)
        self.page.on("request", lambda request: self.requests.append(request.url))
        self.page.on("pageerror", lambda error: self.errors.append(error))
        self.page.on("websocket", self._watch)
        self.status = self.page.goto(link).status

    @property
    def lines(self):
        rows = (self._screen.buffer[y] for y in range(self._screen.lines))
        return ["".join(row[x].data for x in range(self._screen.columns)) for row in rows]

    def shows(self, words):
        return any(words in line for line in self.lines)

    def wait_until(self, condition):
        # Playwright delivers events only while it is called.
        return wait_until(condition, lambda seconds: self.page.wait_for_timeout(seconds * 1000))

    def point_at(self, x, y):
        """The middle of a cell, in pixels."""
        box = self.page.locator(".xterm-screen").bounding_box()
        return {
            "x": box["x"] + (x + 0.5) * box["width"] / self._screen.columns,
            "y": box["y"] + (y + 0.5) * box["height"] / self._screen.lines,
        }

    def tap(self, words):
        self.wait_until(lambda: self.shows(words))
        cell = next((line.index(words), y) for y, line in enumerate(self.lines) if words in line)
        self.page.touchscreen.tap(**self.point_at(*cell))

    def _watch(self, socket):
        size = dict(pair.split("=") for pair in socket.url.partition("?")[2].split("&"))
        self._screen = pyte.Screen(int(size["width"]), int(size["height"]))
        self.connections += 1
        socket.on("framereceived", pyte.ByteStream(self._screen).feed)
