"""Makes the moves of a guided hand on the real page, by the taps that a learner would use."""

import re

from bonepile.rules.tiles import read_tile

# Where the page waits for the learner, if that is no longer the place that was given.
WAITING = """([steps, before]) => {
  const place = history.state?.place;
  if (!place || JSON.stringify(place) === JSON.stringify(before)) return null;
  const step = steps[place.step];
  if (step.ended) return document.querySelector("[data-panel=result]") && place;
  const waits = step.isOwn || place.note < step.notes;
  return waits && !document.querySelector(".tumbling") && place;
}"""


class Learner:
    def __init__(self, player, game):
        self.player, self.page, self.place = player, player.page, None
        if not self.page.url.endswith(f"/learn/{game}"):
            player.visit(f"/learn/{game}")
        self.steps = self.page.request.get(f"{player.url}/api/first-hands/{game}").json()["steps"]
        self.wait()

    @property
    def step(self):
        return self.steps[self.place["step"]]

    @property
    def note(self):
        return [*self.step["notes"], None][self.place["note"]]

    @property
    def note_name(self):
        return self.note and self.note["words"]["key"].partition("-first-hand-")[2]

    @property
    def is_finished(self):
        return self.step["ended"] and self.note == self.step["notes"][-1]

    def wait(self):
        outline = [
            {
                "ended": bool(s["ended"]),
                "isOwn": s["position"]["legal"] != [],
                "notes": len(s["notes"]),
            }
            for s in self.steps
        ]
        self.place = self.player._await(WAITING, [outline, self.place])

    def go_on(self, choice=0):
        """Past one note, or with one of the moves that the hand is arranged for."""
        if self.note and self.note["kind"] == "read":
            self.press("[data-action=next], .panel .primary")
        else:
            self.make(list(self.step["moves"])[choice])
        self.wait()

    def go_to(self, note_name):
        while self.note_name != note_name:
            self.go_on()
        return self

    def press(self, selector):
        self.player.press(self.page.locator(selector).first)

    def tap(self, *tiles):
        for tile in tiles:
            self.press(f".rack [data-tile='{read_tile(tile)}']")

    def make(self, move):
        verb, tiles = move.split()[0], re.findall(r"\d+-\d+", move)
        if verb == "scrap":
            self.press(f"[data-scrap='{tiles[0]}']")
        elif not tiles:
            self.press(f"[data-action='{move}']")
        elif 0 in self.step["position"]["table"].get("starting", ()):
            self._lay_first_train()
        else:
            self.tap(*tiles)
            end = move.split()[-1]
            asked = ", ".join(f"[data-action='{key}']" for key in (end, f"train-{end}", "open"))
            if verb == "play" and self._is_still_here() and self.page.locator(asked).count():
                self.press(asked)

    def _is_still_here(self):
        later = "new Promise((done) => setTimeout(() => done(history.state.place)))"
        return self.page.evaluate(later) == self.place

    def _lay_first_train(self):
        step = self.step
        while "stop" not in step["moves"]:
            [(move, following)] = step["moves"].items()
            self.tap(move.split()[1])
            step = self.steps[following]
        self.press("[data-action=play-train]")
