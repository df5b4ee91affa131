"""Draws the installed app's icons from icon.svg. Run it as `python -m scripts.draw_icons`."""

from io import BytesIO

from PIL import Image
from playwright.sync_api import sync_playwright

from bonepile.web.pages import STATIC
from tests.browser import chromium

ROUNDED = (STATIC / "icon.svg").read_text("utf-8")
SQUARE = ROUNDED.replace(' rx="14"', "")  # the phone cuts its own shape


def with_smaller_tile(scale: float) -> str:
    shift = 32 * (1 - scale)
    return SQUARE.replace('transform="', f'transform="translate({shift} {shift}) scale({scale}) ')


ICONS = {
    "192": (ROUNDED, 192),
    "512": (ROUNDED, 512),
    "apple": (with_smaller_tile(0.9), 180),
    "maskable": (with_smaller_tile(0.75), 512),  # a mask may leave only the middle 80%
}

if __name__ == "__main__":
    (STATIC / "icons").mkdir(exist_ok=True)
    with sync_playwright() as playwright:
        page = chromium.launch(playwright).new_page()
        for name, (drawing, size) in ICONS.items():
            page.set_viewport_size({"width": size, "height": size})
            page.set_content(f"<style>* {{ margin: 0 }} svg {{ display: block }}</style>{drawing}")
            picture = Image.open(BytesIO(page.screenshot(omit_background=True)))
            picture.quantize(64).save(STATIC / "icons" / f"{name}.png", optimize=True)
