"""Tables in play: sockets, the task that drives each table, and news between processes."""
