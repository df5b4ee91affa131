from tests.lab.commands import command  # noqa: F401
