"""A person who keeps the score on the pad, by taps alone."""

from playwright.sync_api import expect

NAMES = ["Ana", "Ben", "Carla", "Dev", "Eva", "Femi", "Gus", "Hana"]


class PadKeeper:
    def __init__(self, player):
        self.player, self.page = player, player.page

    def press(self, *names):
        for name in names:
            self.player.press(self.player.button(name, exact=True))

    def start(self, game, players=None, **rules):
        """From the form. Rules are by their fields' labels."""
        self.press(game, *([str(players)] if players else []))
        fields = self.page.locator(".pad-people input:visible")
        for field, name in zip(fields.all(), NAMES, strict=False):
            field.fill(name)
        for label, value in rules.items():
            field = self.page.get_by_label(label, exact=True)
            if isinstance(value, bool):
                field.set_checked(value)
            elif isinstance(value, int):
                field.fill(str(value))
            else:
                field.select_option(label=value)
        self.press("Start scoring")
        self.page.wait_for_selector(".pad-totals")
        return self

    def keys(self, typed):
        for key in str(typed):
            self.player.press(self.page.locator(".pad-keypad button", has_text=key))

    def tiles(self, *tiles):
        for tile in tiles:
            button = self.page.locator(f'[data-pick="{tile}"]')
            if not button.is_visible():
                self.player.press(self.page.locator(f'button[data-number="{tile.split("-")[0]}"]'))
            self.player.press(button)

    def go_on(self):
        self.player.press(self.page.locator(".pad-dock .primary"))

    def hand(self, out, *totals):
        """Ends the hand in play: who went out, and then each total that is asked for."""
        self.go_on()
        self.press(out)
        for total in totals:
            self.keys(total)
            self.go_on()
        self.page.wait_for_selector(".pad-totals")

    def shows(self, scores, status=None):
        expect(self.page.locator(".pad-totals li > b")).to_have_text([str(n) for n in scores])
        if status:
            expect(self.page.locator(".pad-status h2")).to_have_text(status)
