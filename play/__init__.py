"""Players, the shared card table, and live games."""

import play.moved  # noqa: F401 (it keeps old module names importable)
