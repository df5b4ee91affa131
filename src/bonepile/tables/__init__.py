"""Live tables: seats, commands, bot turns and their storage. Nothing here knows of HTTP.

A `Table` is an immutable value. `lobby`, `play` and `absence` are pure functions from one value to
the next. The `Hall` commits each result to the `Store`, and only then shows it in a `Room`.
"""
