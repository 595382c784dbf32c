"""An event as it stands, kept up to date for the kiosk and the dashboard."""
