"""Takes the README's pictures of the real client. Run it as `python -m scripts.take_pictures`.

The deals are seeded. If a change to a level spoils a position, give its scene another seed.
"""

import sys
from dataclasses import dataclass
from functools import partial
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import Browser, sync_playwright

from bonepile.tables.timing import Timing
from bonepile.web.limits import Limits
from tests.browser import chromium
from tests.browser.player import DESKTOP, PHONE, Player
from tests.browser.seeding import entropy_script, seed_secrets
from tests.web.forked import ForkedServer

PICTURES = Path(__file__).parents[1] / "docs" / "pictures"
SHARP_PHONE = PHONE | {"device_scale_factor": 1.5}
MOST_BYTES = 100_000

# JavaScript on the seat's `state`, as `Player.hurry` takes it.
ANY_PLAY = "state.legal.find((move) => /^(play|lay|stop|throw 2)/.test(move)) ?? state.legal[0]"
PLAYABLE_TILES = "new Set(state.legal.flatMap((move) => move.match(/\\d+-\\d+/g) ?? [])).size"
TILES_LAID = "state.events.filter(({ move }) => move.startsWith('play')).length"


@dataclass(frozen=True)
class Scene:
    players: int
    seed: int
    until: str
    """What holds of the position."""
    taps: int = 0
    """How many playable tiles are then tapped."""
    is_on_phone: bool = True


SCENES = {
    "draw": Scene(
        players=2,
        seed=3,
        until=f"{TILES_LAID} >= 13 && state.hand.length >= 4 && {PLAYABLE_TILES} >= 2",
        is_on_phone=False,
    ),
    "diominoes": Scene(
        players=4,
        seed=3,
        until="state.hand_number > 1 && state.hand.length >= 5 && state.table.at_risk >= 4"
        f" && state.legal[0].startsWith('lay') && {PLAYABLE_TILES} >= 2",
        taps=1,
    ),
    "fives": Scene(
        players=2,
        seed=2,
        until="state.table.arms.filter(({ tiles }) => tiles.length).length === 4"
        f" && state.hand.length >= 3 && {PLAYABLE_TILES} >= 2",
        taps=1,
    ),
    "partners": Scene(
        players=4,
        seed=1,
        until=f"state.scores.every(Boolean) && {TILES_LAID} >= 11 && {PLAYABLE_TILES} >= 2",
    ),
    "train": Scene(
        players=6,
        seed=1,
        until=f"state.hand_number > 1 && {TILES_LAID} >= 30 && {PLAYABLE_TILES} >= 2",
    ),
}


def screenshot(browser: Browser, url: str, game: str, scene: Scene) -> Image.Image:
    player = Player(browser, url, SHARP_PHONE if scene.is_on_phone else DESKTOP)
    player.page.add_init_script(entropy_script(game))
    player.start(game, "human", *["club"] * (scene.players - 1))
    player.hurry(until=scene.until, choose=ANY_PLAY)
    player.await_step()
    for _ in range(scene.taps):
        player.press(player.page.locator(".rack [data-mark=playable]").first)
    player.page.mouse.move(0, 0)
    player.page.wait_for_timeout(1000)  # the board fits itself to the screen
    picture = Image.open(BytesIO(player.page.screenshot())).convert("RGB")
    player.context.close()
    return picture


def small_jpeg(picture: Image.Image) -> bytes:
    for quality in range(90, 0, -2):
        file = BytesIO()
        picture.save(file, "JPEG", quality=quality, optimize=True, progressive=True)
        if file.tell() <= MOST_BYTES:
            break
    return file.getvalue()


def main(games: list[str]) -> None:
    with TemporaryDirectory() as home, sync_playwright() as playwright:
        seed_file = Path(home) / "seed"
        seed_file.touch()
        settings = {"timing": Timing(discreet=0), "limits": Limits.lifted()}
        with ForkedServer(home, prepare=partial(seed_secrets, seed_file), **settings) as server:
            browser = chromium.launch(playwright)
            for game in games:
                seed_file.write_text(f"{game} {SCENES[game].seed}")
                picture = screenshot(browser, server.url, game, SCENES[game])
                (PICTURES / f"{game}.jpg").write_bytes(small_jpeg(picture))


if __name__ == "__main__":
    main(sys.argv[1:] or list(SCENES))
