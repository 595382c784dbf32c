"""What happened: records, the local TinyDB store, sync, import and export."""
