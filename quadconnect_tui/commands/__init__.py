"""One module for each `qc` command.

Every module here is imported for `qc --help`, so each imports what it needs inside its function.
"""
