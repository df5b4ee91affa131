"""Tables, where people sit and play. Nothing here knows of HTTP.

A `Table` is an immutable value, and a command is a pure function from one value to the next. The
`TableCache` commits each result to the `Store`, and only then sends it to the table's subscribers.
"""
