from quadconnect_tui.play.game_screen import GameScreen
from quadconnect_tui.play.sitting import Sitting
from quadconnect_tui.terminal import QuadApp


class PlayApp(QuadApp):
    def __init__(self, store, event, name, player, first):
        super().__init__()
        self.s = Sitting(store, event, name, aids=True)

    def on_mount(self):
        self.push_screen(GameScreen(self.s))
