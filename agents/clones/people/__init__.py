"""Clones of people: the model, its adaptation to an event or a person, and the booth's calls."""
