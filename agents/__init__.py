"""Who plays, and how: agents, matches, behaviour tables, training and shipped models."""
