"""Tournaments and classes, as the server keeps them.

A `Tournament` is an immutable value, and `entry` and `running` have the commands that change it.
`Tournaments` commits each change, and then brings the round's tables in line with it.
"""
