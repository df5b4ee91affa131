"""Who sits where: pure functions from one table to the next."""
