"""Makes the experts' weights by self-play: `python -m training --help`."""
