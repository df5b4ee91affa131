"""The wording of help and of usage errors, where it is not Click's own."""

import click


class Command(click.Command):
    allow_extra_args = True  # so that `parse_args` is the one to refuse them

    def get_help_option(self, ctx: click.Context) -> click.Option | None:
        """`--help` is added here, since errors point to the longest name that the context has."""
        if option := super().get_help_option(ctx):
            option.opts = [*ctx.help_option_names, "--help"]
        return option

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        try:
            extra = super().parse_args(ctx, args)
        except click.NoSuchOption as error:
            near = ", ".join(sorted(error.possibilities or ()))
            hint = f" (Possible options: {near})" if near else ""
            ctx.fail(f"No such option: {error.option_name}{hint}")
        if extra and not isinstance(self, click.Group):
            ctx.fail(f"Got unexpected extra argument(s) ({' '.join(extra)})")
        return extra

    def format_arguments(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        if rows := [p.get_help_record(ctx) for p in self.params if isinstance(p, Argument)]:
            with formatter.section("Arguments"):
                formatter.write_dl(rows)


class Argument(click.Argument):
    def get_usage_pieces(self, ctx: click.Context) -> list[str]:
        name = self.human_readable_name
        piece = f"{{{name}}}" if self.required else f"[{name}]"
        return [piece if self.nargs == 1 else f"{piece}..."]

    def get_help_record(self, ctx: click.Context) -> tuple[str, str]:
        kind = "path" if isinstance(self.type, click.Path) else "str"
        kind = kind if self.nargs == 1 else f"list[{kind}]"
        note = "  [required]" if self.required else ""
        return f"{self.human_readable_name} <{kind}>", f"{self.help}{note}"


def integer(text: str | int) -> int:
    try:
        return int(text)
    except ValueError:
        reason = "Input should be a valid integer, unable to parse string as an integer"
        raise click.BadParameter(reason) from None


class Between(click.IntRange):
    def convert(
        self, value: str | int, param: click.Parameter | None, ctx: click.Context | None
    ) -> int:
        number = integer(value)
        if self.min is not None and number < self.min:
            self.fail(f"Input should be greater than or equal to {self.min}", param, ctx)
        if self.max is not None and number > self.max:
            self.fail(f"Input should be less than or equal to {self.max}", param, ctx)
        return number
