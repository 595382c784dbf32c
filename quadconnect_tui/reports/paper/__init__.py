"""The paper's figures, our reproduction and our own models, side by side."""

from quadconnect_tui.reports.paper.data import as_json
from quadconnect_tui.reports.paper.page import render

__all__ = ["as_json", "render"]
