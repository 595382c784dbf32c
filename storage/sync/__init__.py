"""Two-way sync. A store is a set of records that only grows, so a sync is a union of two sets."""
