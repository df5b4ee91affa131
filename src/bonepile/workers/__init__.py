"""Supervised processes, for the coach, the lab, users' bots and compiling.

Neither `ProcessPoolExecutor`, loky nor Pebble ends a busy worker when its parent is killed, or all
that a worker started when its time runs out.
"""
