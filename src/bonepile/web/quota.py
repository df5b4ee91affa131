"""How much one address may keep in the database. Nothing is ever deleted to make room."""

from math import isinf

from bonepile.rules.errors import Refusal
from bonepile.tables.hosted.storage import made_by
from bonepile.tables.storage.queries import usage_of
from bonepile.web.context import RequestContext
from bonepile.web.limits import QUOTA_DAYS, quota_began


async def require_storage(caller: RequestContext, importing: int = 0, maker: str = "") -> None:
    """Before a new table, or one that is made of a record of so many bytes.

    A tournament's tables are charged to its `maker`, wherever its host is now.
    """
    limits = caller.site.settings.limits
    if caller.device.is_local or isinf(limits.stored_games):
        return
    used = await caller.cache.store.read(usage_of, maker or caller.maker, quota_began())
    if used.games >= limits.stored_games:
        raise Refusal.of("over_quota-games", limit=int(limits.stored_games), days=QUOTA_DAYS)
    if used.moves >= limits.stored_moves:
        raise Refusal.of("over_quota-moves", limit=int(limits.stored_moves), days=QUOTA_DAYS)
    if importing and used.imported_bytes + importing > limits.imported_bytes:
        raise Refusal.of("over_quota-bytes", limit=int(limits.imported_bytes), days=QUOTA_DAYS)


async def require_tournament_storage(caller: RequestContext) -> None:
    limit = caller.site.settings.limits.stored_tournaments
    if caller.device.is_local or isinf(limit):
        return
    if await caller.cache.store.read(made_by, caller.maker, quota_began()) >= limit:
        raise Refusal.of("over_quota-tournaments", limit=int(limit), days=QUOTA_DAYS)
