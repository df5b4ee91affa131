"""Playing a hand on as the search would, but through the rules, so that each move can be seen.

The searches return only points. These use the same guesses and the same policies, by calling the
searches' kernels once for each choice, so they add almost nothing to compile.
"""
