"""`bonepile members`: show, make, change or remove the invitation link."""

import sys

import click

from bonepile.cli.addresses import public_url_option, qr_picture
from bonepile.cli.arguments import USUAL_PORT, database_option
from bonepile.cli.command import Command
from bonepile.cli.language import say
from bonepile.tables.errors import StorageError
from bonepile.tables.storage.database import disposing, engine_for, known_versions, reading, url_of
from bonepile.tables.storage.invitations import (
    Invitation,
    invitation_in,
    remove_invitation,
    require_invitation,
)

_ACTIONS = click.Choice(["show", "on", "new", "off"], case_sensitive=False)


@click.command(cls=Command)
@click.argument("action", type=_ACTIONS, default="show")
@database_option
@public_url_option
def members(action: str, database: str | None, public_url: str | None) -> None:
    # Making a missing database would give a link, and leave the real server open.
    with reading(url := url_of(database)) as (_, version):
        if version != known_versions()[-1]:
            raise StorageError.of("refused-database-older")
    with disposing(engine_for(url)) as engine:
        before = invitation_in(engine)
        if action == "off":
            remove_invitation(engine)
        elif action != "show":
            require_invitation(engine, public_url, anew=action == "new")
        invitation = invitation_in(engine)
    if invitation is None:
        print(say("members-none"))
        return
    if before and action == "new":
        print(say("members-changed"))
    link = link_of(invitation, public_url)
    print(say("members-are-invited"), link, sep="\n  ")
    if sys.stdout.isatty():
        print(qr_picture(link))
    if not (public_url or invitation.address):
        print(say("members-no-address"))


def link_of(invitation: Invitation, address: str | None = None) -> str:
    """The key is in the fragment, which browsers do not send, so no proxy can log it."""
    address = address or invitation.address or f"http://127.0.0.1:{USUAL_PORT}"
    return f"{address}/#/members/{invitation.key}"
