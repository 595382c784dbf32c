"""Clones: models that imitate people or a teacher, and how they are trained, kept and judged."""
