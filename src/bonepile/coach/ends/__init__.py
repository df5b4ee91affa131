"""Coaching that reads only arms and open numbers, for any game that matches ends."""
