"""The game on screen: the board, and the screens around it."""
