"""A program to serve: it shows its arguments and the last key, and misbehaves on request."""

import os
import sys

from textual.app import App
from textual.widgets import Static

QUIT = 42


class Echo(App):
    def compose(self):
        yield Static(f"pid={os.getpid()} arguments={sys.argv[1:]}", markup=False)

    def on_key(self, event):
        match event.key:
            case "q":
                self.exit(return_code=QUIT)
            case "x":
                os._exit(3)
            case "l":
                self.open_url("http://127.0.0.1/elsewhere")
                self.deliver_text(__file__)
        self.query_one(Static).update(f"key={event.key}")


if __name__ == "__main__":
    app = Echo()
    app.run()
    sys.exit(app.return_code)
