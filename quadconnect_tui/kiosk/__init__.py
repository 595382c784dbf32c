"""The unattended booth: its screens, its settings and the supervisor that keeps it running."""
