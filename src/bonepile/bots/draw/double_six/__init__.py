"""The expert for two players and the double-six set, with networks learned in self-play."""
