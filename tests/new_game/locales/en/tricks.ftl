tricks-name = Tricks
tricks-pitch = The heaviest tile scores.
