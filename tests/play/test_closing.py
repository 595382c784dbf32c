import asyncio

from textual.widgets import Static

from quadconnect_tui.terminal import QuadApp, QuadScreen


class Busy(QuadScreen):
    def compose(self):
        yield Static()

    async def keep_looking(self):
        while True:
            self.query_one(Static)
            await asyncio.sleep(0)


async def test_a_closing_screen_stops_its_workers_before_its_widgets_go():
    app, screen = QuadApp(), Busy()
    async with app.run_test():
        await app.push_screen(screen)
        worker = screen.run_worker(screen.keep_looking())
        await app.pop_screen()
    assert worker.error is None or isinstance(worker.error, asyncio.CancelledError)
    assert worker.is_cancelled
