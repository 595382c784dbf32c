"""Shows a Textual program in a window of its own, or in the browsers of tablets."""
