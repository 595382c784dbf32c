"""The parts that several kiosk screens share."""
