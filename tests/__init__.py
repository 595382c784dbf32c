# First, so that its thread settings are in place before NumPy loads.
import quadconnect_tui  # noqa: F401
