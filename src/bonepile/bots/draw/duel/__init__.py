"""The expert at the usual table for two, where it plays by networks learned in self-play."""
