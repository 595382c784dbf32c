"""The game: board, MiniMax search, exact solver and review."""
