"""Clones of an agent: where to ask it, what a clone may look at, and how alike they are."""
