"""`python -m bonepile` is the `bonepile` command."""

from bonepile.cli import main

if __name__ == "__main__":
    main()
