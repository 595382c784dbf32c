"""What people see: the `qc` commands, Rich reports and Textual screens."""
