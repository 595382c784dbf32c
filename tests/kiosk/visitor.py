"""Someone at the kiosk's screen, which runs without a terminal."""

import asyncio
from time import monotonic

from tests.play.table import Puppet, Table

EVENT, PIN = "expo", "2468"
ATTRACT, TURN, REVIEWED = "Leaderboard", "Your turn", "turned"
PATIENCE_SECONDS = 120


class Visitor(Table):
    @property
    def booth(self):
        return self.app.booth

    async def rest(self):
        """Some screens never stop working, so tests wait for what they expect with `sees`."""
        await self.pilot.pause(0)

    async def sees(self, wanted):
        is_there = wanted if callable(wanted) else lambda: wanted in self.text
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                await self.rest()
                while not is_there():
                    await self.rest()
        except TimeoutError:
            raise AssertionError(f"Waited in vain for {wanted!r}:\n{self.text}") from None

    async def tap(self, words):
        await self.sees(words)
        await super().tap(words)

    async def tap_key(self, label):
        await self.pilot.click(next(k for k in self.app.screen.query("Keycap") if k.title == label))

    async def sit_with(self, replies=""):
        """Start a game against an opponent who plays these columns."""
        opponent = Puppet(replies)
        self.booth.begin_game(opponent, "Puppet")
        await self.app.action_show("game")
        await self.sees(TURN)
        return opponent

    async def play(self, columns):
        for column in columns:
            await self.sees(lambda: self.booth.sitting.awaits_person)
            await self.press(column)

    async def win(self):
        await self.sit_with("777")
        await self.play("4444")
        await self.sees(REVIEWED)

    async def unlock(self):
        await self.press("ctrl+q")
        await self.sees("PIN")
        await self.press(*PIN, "enter")
        await self.sees("Sync now")

    async def idle_until(self, seconds_left):
        self.app.touched = monotonic() - self.booth.settings.idle_seconds + seconds_left
        await self.app.tick()
        await self.rest()
