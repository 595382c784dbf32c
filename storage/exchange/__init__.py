"""Games in and out, as files that people and spreadsheets can read."""
