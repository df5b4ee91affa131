"""The lasting player: their profile, ratings and devices, and taking all of it away."""

import json
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from fastapi import Response
from pydantic import BaseModel, Field
from sqlalchemy import Connection
from typing_extensions import TypedDict

from bonepile.rules.games import game_named
from bonepile.tables.errors import Conflict, TableError
from bonepile.tables.hosted import parting as from_tournaments
from bonepile.tables.model.identity import THIS_COMPUTER, Device
from bonepile.tables.model.player import Player, checked_face, checked_name
from bonepile.tables.players import exporting, joining, parting
from bonepile.tables.players.standing import GameRating, Result, game_ratings, history
from bonepile.tables.storage import queries
from bonepile.tables.storage.players import devices_of
from bonepile.tables.storage.store import Work
from bonepile.web.context import COOKIE, Caller, RequestContext
from bonepile.web.limits import MOST_EXPORTED_GAMES, TooFast
from bonepile.web.replies import reply
from bonepile.web.routing import api_router

router = api_router("/api/me", "player")
_RECORDS_A_TURN = 10
_RESULTS_A_REQUEST = 50


class Profile(TypedDict):
    """`games` counts those on their list, and `ratings` has each game that has counted."""

    name: str
    face: str | None
    games: int
    ratings: dict[str, GameRating]


class Me(Profile):
    """`devices` is 0 until there is a player. `other_devices` are those that can be signed out."""

    devices: int
    other_devices: int


class History(TypedDict):
    """The oldest first."""

    results: list[Result]


class ProfileChange(BaseModel):
    name: str | None = Field(None, description="At most 24 characters.")
    face: str | None = Field(None, max_length=40, examples=["cap-sky"])


class NewLink(TypedDict):
    """The link is the page /#/me/link/SECRET. It works once, for so many `seconds`."""

    secret: str
    seconds: int


class PrivateLink(BaseModel):
    secret: str = Field(max_length=100)


class LinkOffer(TypedDict):
    """`own` is what this device has now. It is null if that is the link's player already."""

    linked: Profile
    own: Me | None


@router.get("", response_model=Me)
async def get_me(caller: Caller) -> Response:
    """The player of the device that the cookie names. Asking stores nothing."""
    return reply(await _me(caller))


@router.patch("", response_model=Me)
async def change_me(body: ProfileChange, caller: Caller) -> Response:
    """Makes the player, if need be. A key that is left out stays as it is."""
    changes: dict[str, str | None] = {}
    if body.name is not None:
        changes["name"] = checked_name(body.name)
    if "face" in body.model_fields_set:
        changes["face"] = None if body.face is None else checked_face(body.face)
    player = await caller.player()
    if changes:
        await caller.change_profile(player, changes)
    return caller.reply_with_cookie(await _me(caller))


@router.get("/ratings/{game}", response_model=History)
async def get_rating_history(game: str, caller: Caller) -> Response:
    """The newest 2,000 matches that counted, each with the rating after it."""
    game, player = game_named(game).name, await caller.known_player()
    found = await caller.cache.store.read(history, player.id, game) if player else []
    caller.site.requests.adjust(caller.address, -(len(found) // _RESULTS_A_REQUEST))
    return reply(History(results=found))


@router.post("/link", response_model=NewLink)
async def make_private_link(caller: Caller) -> Response:
    """A secret that brings the player to another device. It replaces any earlier one."""
    caller.site.links.spend(caller.address)
    player, secret = await caller.player(), joining.new_secret()
    await _write(caller, player.id, partial(joining.set_link, player=player.id, secret=secret))
    return caller.reply_with_cookie(NewLink(secret=secret, seconds=joining.LINK_SECONDS))


@router.post("/link/offer", response_model=LinkOffer)
async def look_at_private_link(link: PrivateLink, caller: Caller) -> Response:
    """Whom a link would bring. It changes nothing."""
    caller.site.links.spend(caller.address)
    own, store = await _me(caller), caller.cache.store
    offer = await store.read(joining.offer_of, link.secret, caller.device)
    linked = await store.read(_profile, offer.linked, frozenset[str]())
    is_same = offer.own is not None and offer.own.id == offer.linked.id
    return caller.reply_with_cookie(LinkOffer(linked=linked, own=None if is_same else own))


@router.post("/link/accept", response_model=Me)
async def follow_private_link(link: PrivateLink, caller: Caller) -> Response:
    """This device joins the link's player, and brings along all that it had. Safe to repeat."""
    caller.site.links.spend(caller.address)
    await caller.known_player()
    await _write(caller, "", partial(joining.follow_link, secret=link.secret, device=caller.device))
    caller.forget_player()
    return caller.reply_with_cookie(await _me(caller))


@router.delete("/devices", response_model=Me)
async def sign_out_other_devices(caller: Caller) -> Response:
    """Also ends the private link. The computer that runs a personal server is never signed out."""
    if player := await caller.known_player():
        others = await caller.cache.store.read(_other_devices, player, caller)
        load = partial(caller.site.load, address=caller.address)
        await from_tournaments.sign_out(caller.site.tournaments, others)
        await parting.sign_out(caller.cache, load, player.id, others)
    return reply(await _me(caller))


@router.get("/export", response_model=dict[str, Any])
async def export_me(caller: Caller) -> Response:
    """The profile, the games with their public records, and the player's rows in `tables`."""
    player, site, store = await caller.known_player(), caller.site, caller.cache.store
    me, device = await _me(caller), await _with_all_devices(caller)
    async with site.work.turn(caller.address) as runner:
        rows = await store.read(exporting.rows_of, player.id if player else None, runner=runner)
        games = await store.read(queries.games_of, device, MOST_EXPORTED_GAMES, runner=runner)
        count = await store.read(queries.count_games, device.ids, runner=runner)
        tournaments = await store.read(from_tournaments.exported, device.ids, runner=runner)
    records: dict[str, str] = {}
    with suppress(TooFast):  # the older ones then go without, and can be fetched by their ids
        for start in range(0, len(games), _RECORDS_A_TURN):
            some = [game["id"] for game in games[start : start + _RECORDS_A_TURN]]
            async with site.work.turn(caller.address) as runner:
                records |= await store.read(exporting.records_of, some, runner=runner)
    exported = {
        "bonepile": 1,
        "name": me["name"],
        "face": me["face"],
        "ratings": me["ratings"],
        "games": [{**game, "record": records.get(game["id"])} for game in games],
        "complete": len(records) == count,
        "tournaments": tournaments,
        "tables": rows,
    }
    # A record may hold half of a surrogate pair, which only this encoder takes.
    return Response(json.dumps(exported), media_type="application/json")


@router.delete("", status_code=204)
async def erase_me(caller: Caller) -> Response:
    """Erases the player on all their devices, and leaves their live seats. Others keep theirs."""
    player, device = await caller.known_player(), await _with_all_devices(caller)
    load = partial(caller.site.load, address=caller.address)
    await from_tournaments.erase(caller.site.tournaments, device.ids)
    await parting.erase(caller.cache, load, player.id if player else None, device.ids)
    response = Response(status_code=204)
    response.delete_cookie(COOKIE, httponly=True)
    return response


async def _with_all_devices(caller: RequestContext) -> Device:
    """With the other browsers of its computer, so that an export has all that erasing deletes."""
    await caller.known_player()
    device = caller.device
    return replace(device, others=device.others | device.apart, apart=frozenset())


async def _write(caller: RequestContext, key: str, work: Work) -> None:
    try:
        await caller.cache.store.write(key, work)
    except Conflict:
        raise TableError.of("busy-player") from None


async def _me(caller: RequestContext) -> Me:
    player = await caller.known_player()

    def read(connection: Connection) -> Me:
        profile = _profile(connection, player, caller.device.ids)
        if player is None:
            return Me(**profile, devices=0, other_devices=0)
        others = len(_other_devices(connection, player, caller))
        has_computer = caller.site.settings.personal and THIS_COMPUTER in caller.device.others
        elsewhere = has_computer and not caller.device.is_local
        return Me(**profile, devices=1 + others + elsewhere, other_devices=others)

    return await caller.cache.store.read(read)


def _profile(connection: Connection, player: Player | None, ids: frozenset[str]) -> Profile:
    """`ids` are the devices whose games count; by default, all the player's."""
    if player is None:
        return Profile(name="", face=None, games=queries.count_games(connection, ids), ratings={})
    games = queries.count_games(connection, ids or devices_of(connection, player.id))
    ratings = game_ratings(connection, player.id)
    return Profile(name=player.name, face=player.face, games=games, ratings=ratings)


def _other_devices(connection: Connection, player: Player, caller: RequestContext) -> list[str]:
    kinds = ["browser"] if caller.site.settings.personal else ["browser", "local"]
    known = devices_of(connection, player.id).items()
    return [device for device, kind in known if kind in kinds and device != caller.device.id]
