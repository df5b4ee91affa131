"""Tables in memory, and the updates that reach their players and other servers."""
