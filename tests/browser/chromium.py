"""Finding a Chromium to test with. Run as a program, it fails if there is none."""

import os
import shutil
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

NAMES = (
    "chromium-headless-shell",  # it has no browser around the page, and so needs less CPU
    *("chromium", "chromium-browser", "google-chrome", "google-chrome-stable"),
)
HOME_NETWORK_NAME = "table.test"
"""Leads to loopback, but is no secure context: like a computer's address on a home network."""
_UNWANTED_FEATURES = [
    # Every context would load these pages of the address bar, which cost more than the table does.
    *["WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "InitialWebUI"],
    "SpareRendererForSitePerProcess",
    # This list replaces Playwright's own, so it repeats what matters of that.
    *["AvoidUnnecessaryBeforeUnloadCheckSync", "DestroyProfileOnBrowserClose", "PaintHolding"],
    *["HttpsUpgrades", "HttpsFirstBalancedModeAutoEnable", "AvoidCorsURLLoaderRestartOnRedirect"],
    *["AimEnabled", "LensOverlay", "MediaRouter", "NetworkTimeServiceQuerying"],
    "OptimizationHints",
]
FLAGS = [
    f"--disable-features={','.join(_UNWANTED_FEATURES)}",
    "--disable-software-rasterizer",
    "--disable-gpu",
    "--disable-quic",
    f"--host-resolver-rules=MAP {HOME_NETWORK_NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


def find(playwright):
    """`BONEPILE_CHROMIUM`, one on the PATH, or the one that Playwright installs."""
    places = [os.environ.get("BONEPILE_CHROMIUM"), *map(shutil.which, NAMES)]
    places.append(playwright.chromium.executable_path)
    return next((place for place in places if place and Path(place).is_file()), None)


def launch(playwright):
    return playwright.chromium.launch(executable_path=find(playwright), args=FLAGS)


if __name__ == "__main__":
    with sync_playwright() as playwright:
        sys.exit(find(playwright) is None)
