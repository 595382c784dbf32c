"""What the visitor and the operator see, one screen a file."""
