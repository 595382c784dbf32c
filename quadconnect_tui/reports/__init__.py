"""Rich renderables, each written once for the commands and the screens."""
