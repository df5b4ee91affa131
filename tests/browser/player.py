"""A person at the real page, who uses only what the page offers."""

import json

from playwright.sync_api import expect

from bonepile.rules.games import GAMES

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
LOW_PHONE = PHONE | {"viewport": {"width": 360, "height": 560}}
SIDEWAYS = PHONE | {"viewport": {"width": 640, "height": 360}}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
expect.set_options(timeout=30_000)

# What a player would press next, most pressing first.
NEXT_STEP = """() => !document.querySelector(".sending") && [
  ".stage[data-panel=standings]",
  ".stage:is([data-panel=result], [data-panel=hand-over]) .panel .primary",
  ".own-pair.asking button",
  ".my-turn .train .choose",
  ".my-turn [data-action=left]",
  ".my-turn :is([data-action=right], [data-action=up], [data-action=down], [data-action=open])",
  ".my-turn .rack :is([data-mark=playable], [data-mark=suggested])",
  ".my-turn :is([data-action=stop], [data-action=play-train])",
  ".my-turn [data-action='throw 2']", // with one die, a hand can take hundreds of throws
  ".my-turn .actions .primary",
].find((selector) => document.querySelector(selector))"""
# A person pauses between presses, or the page takes them for a double tap. Any key in between
# tells it the same, and takes no time.
PAUSE = "dispatchEvent(new KeyboardEvent('keydown', { key: 'Shift' }))"
SCREEN = "() => document.querySelector('#screen').innerHTML"


class Player:
    def __init__(
        self,
        browser,
        url,
        device=PHONE,
        hands="pointer",
        motion="reduce",
        is_new=False,
        service_workers="block",
        **settings,
    ):
        """Only one who `is_new` is offered the guided hands, and warned of what a hint costs."""
        self.url = url
        self.hands = "touch" if hands == "pointer" and device.get("has_touch") else hands
        self._context = browser.new_context(
            **device, reduced_motion=motion, service_workers=service_workers
        )
        self._context.set_default_timeout(30_000)
        self.has_changed_context = False
        self.page = self._context.new_page()
        self.remember("settings", {"speed": "instant", "sound": False} | settings)
        for game in () if is_new else GAMES:
            self.remember(f"first-hand.{game}", "skipped")
        self.remember("hints-unasked", not is_new)
        self.faults = []
        self.page.on("pageerror", lambda error: self.faults.append(error.stack))
        self.page.on("dialog", lambda dialog: self.faults.append(dialog.message))
        self.page.on("console", self._note_error)

    @property
    def context(self):
        """Asking for it counts as changing it, and no later test gets it."""
        self.has_changed_context = True
        return self._context

    def _note_error(self, message):
        of_network = "Failed to load resource" in message.text or "WebSocket" in message.text
        if message.type == "error" and not of_network:
            self.faults.append(message.text)

    def remember(self, key, value):
        """As if chosen on an earlier visit."""
        key, value = json.dumps(f"bonepile.{key}"), json.dumps(json.dumps(value))
        self.page.add_init_script(f"try {{ localStorage[{key}] ??= {value} }} catch {{}}")

    def visit(self, path="/"):
        self.page.goto(f"{self.url}/#{path}")
        return self

    def start(self, game, *seats, **options):
        """One tap from the first page, with these seats ("human:Ada" or a level) remembered."""
        if seats:
            fewest = min(GAMES[game].options.declared()["players"].spellings.values())
            seats += seats[-1:] * (fewest - len(seats))
            parts = [seat.partition(":") for seat in seats]
            sitters = [{"kind": kind, "name": name} for kind, _, name in parts]
            plan = {"game": game, "online": False, "options": options, "seats": sitters}
            self.remember(f"plan.{game}.false", plan | {"clock": None, "coach": False})
        self.visit()
        self.press(self.page.locator(f".card[data-game={game}] .primary"))
        self.page.wait_for_selector(".stage .seat, .answers", state="attached")
        self.answer_if_asked()
        self.page.wait_for_selector(".stage .seat", state="attached")
        return self

    def answer_if_asked(self):
        """The first answer to a game's question."""
        first = self.page.locator(".answers:not(.given) .button").first
        if first.is_visible():
            self.press(first)

    def guide(self, game, **options):
        """The text of How to play under these options."""
        self.visit().page.wait_for_selector(".card")
        program = """async ([game, options]) => {
          const { settle } = await import("/static/lib/api.js");
          const { openGuide } = await import("/static/games/guide.js");
          await openGuide(game, await settle(game, options));
          return [...document.querySelectorAll("dialog")].at(-1).textContent;
        }"""
        return self.page.evaluate(program, [game, options])

    @property
    def table_id(self):
        return self.page.url.split("/t/")[1].split("/")[0]

    def state(self):
        """What the server holds, as a spectator sees it."""
        return self.page.evaluate(f"fetch('api/tables/{self.table_id}').then((got) => got.json())")

    def button(self, name, exact=False):
        """The topmost button or link of this name."""
        sheets = self.page.locator("dialog[open]")
        scope = sheets.last if sheets.count() else self.page
        roles = [scope.get_by_role(role, name=name, exact=exact) for role in ("button", "link")]
        return roles[0].or_(roles[1]).first

    def press(self, target):
        target = self.button(target) if isinstance(target, str) else target
        target.wait_for()
        self.page.evaluate(PAUSE)
        if self.hands == "touch":
            target.tap()
        elif self.hands == "keyboard":
            self._reach(target)
            self.page.keyboard.press("Enter")
        else:
            target.click()

    def _reach(self, target):
        where = """(target) => target === document.activeElement ? ""
            : target.closest(".rack")?.contains(document.activeElement.closest(".rack button"))
            ? "ArrowRight" : "Tab" """
        for _ in range(60):
            if not (key := target.evaluate(where)):
                return
            self.page.keyboard.press(key)
        raise AssertionError(f"the keyboard cannot reach {target}")

    def next_step(self):
        return self.page.evaluate(NEXT_STEP)

    def await_step(self):
        return self._await(NEXT_STEP)

    def _await(self, condition, argument=None):
        # Not `wait_for_function`, whose `eval` the page's security policy forbids.
        polling = f"""async (argument) => {{
          for (const giveUp = Date.now() + 45000; Date.now() < giveUp; ) {{
            const value = ({condition})(argument);
            if (value) return value;
            await new Promise((done) => setTimeout(done, 8));
          }}
          throw new Error("still waiting at: " + document.body.innerText);
        }}"""
        return self.page.evaluate(polling, argument)

    def step(self, selector):
        before = self.page.evaluate(SCREEN)
        target = self.page.locator(selector).first
        self.press(target)
        self._await(f"(before) => ({SCREEN})() !== before", before)

    def play(self, until="standings", steps=5000):
        """Play on until the next step's selector has `until` in it, or for so many steps."""
        for _ in range(steps):
            selector = self.await_step()
            if until in selector or "standings" in selector:
                break
            self.step(selector)
        return self

    def stop_the_clock(self):
        """Timers then run only by `page.clock`, however slow the machine is."""
        now = self.page.evaluate("Date.now()") / 1000
        self.page.clock.set_fixed_time(now)
        self.page.clock.pause_at(now)

    def hurry(self, until="state.over", choose="state.legal[0]"):
        """Reach a position quickly, by the HTTP API, and then load the page afresh."""
        table = self.table_id
        self.visit("/games")
        program = f"""async () => {{
          const ask = async (path, token, body) => (await fetch(`api/tables/{table}${{path}}`, {{
            method: body ? "POST" : "GET",
            headers: {{ "Content-Type": "application/json", Authorization: `Bearer ${{token}}` }},
            body: JSON.stringify(body),
          }})).json();
          const {{ seats }} = await ask("/access", "", {{}});
          for (let turn = 0; ; turn += 1) {{
            const {{ token }} = seats[turn % seats.length];
            const state = await ask("", token);
            if ((state.over || state.legal?.length) && ({until})) return state;
            if (state.over) throw new Error("the match ended before the position came");
            const {{ version, legal }} = state;
            const command = legal?.length && {{ id: `${{version}}`, version, move: {choose} }};
            if (command) await ask("/moves", token, command);
            else await new Promise((done) => setTimeout(done, 4));
          }}
        }}"""
        reached = self.page.evaluate(program)
        results_seen = reached["hand_number"] - 1
        self.page.evaluate(f"localStorage['bonepile.seen.{table}'] = {results_seen}")
        self.visit(f"/t/{table}").page.wait_for_selector(".stage .seat", state="attached")
        return reached

    def boxes(self, selector):
        """Where things lie, once the page has had the frames that it needs to fit them."""
        program = """async (selector) => {
          for (const _ of "123") await new Promise(requestAnimationFrame);
          return [...document.querySelectorAll(selector)].map((each) =>
            each.getBoundingClientRect().toJSON());
        }"""
        return self.page.evaluate(program, selector)

    def text(self, selector):
        return self.page.locator(selector).first.inner_text()
