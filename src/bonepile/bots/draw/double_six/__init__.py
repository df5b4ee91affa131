"""The expert for the double-six set without partners, with networks learned in self-play."""
