"""The processes behind the screens. Nothing here imports Textual."""
