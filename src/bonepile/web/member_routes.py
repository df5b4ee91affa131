"""Coming in to a server for members."""

import re

from fastapi import Request, Response
from pydantic import BaseModel, Field
from typing_extensions import TypedDict

from bonepile.rules.errors import Refusal
from bonepile.tables.storage.invitations import KEY_LENGTH
from bonepile.web.context import Caller, address_of
from bonepile.web.members import ENTRANCE, Members, is_same_secret, set_member_cookie
from bonepile.web.replies import refusal_reply, reply
from bonepile.web.routing import api_router

router = api_router(ENTRANCE, "site")
_KEY_IN_LINK = re.compile(rf"/members/([a-z]{{0,{KEY_LENGTH}}})", re.IGNORECASE)


class Entry(BaseModel):
    invitation: str = Field(max_length=1000, description="The link, or the key that it ends with.")


class Membership(TypedDict):
    members_only: bool


@router.get("", response_model=Membership)
async def get_membership(caller: Caller) -> Response:
    """Like every route, it refuses a caller who has not come in."""
    return reply(Membership(members_only=caller.request.state.members.invitation is not None))


@router.post("", response_model=Membership)
async def enter(entry: Entry, request: Request) -> Response:
    """Sets the cookie that admits its holder until the host changes the link."""
    members: Members = request.state.members
    address = address_of(request)
    await members.refresh()
    if (invitation := members.invitation) is None:
        return reply(Membership(members_only=False))
    members.wrong_guesses.require(address)
    if (key := _key_in(entry.invitation)) is None:
        return refusal_reply(Refusal.of("members_only-other-link"), 403)
    if not is_same_secret(key, invitation.key):
        members.wrong_guesses.spend(address)
        return refusal_reply(Refusal.of("members_only-wrong"), 403)
    response = reply(Membership(members_only=True))
    set_member_cookie(response, request, invitation.cookie)
    return response


def _key_in(text: str) -> str | None:
    """People paste the link with the message round it, or type the key in any case and spacing."""
    if found := _KEY_IN_LINK.search(text):
        return found[1].upper()
    return None if "/" in text else re.sub(r"[\W_]", "", text).upper()
