"""Browser contexts that serve one test after another, since a warm cache halves a page's cost."""

from collections import defaultdict

_HAS_REAL_CLOCK = "setTimeout.toString().includes('[native code]')"


class ContextPool:
    """Stands in for the browser that a `Player` is given."""

    def __init__(self, browser):
        self._browser = browser
        self._idle = defaultdict(list)
        self._settings = {}

    def new_context(self, **settings):
        idle = self._idle[repr(settings)]
        context = idle.pop() if idle else self._browser.new_context(**settings)
        self._settings[context] = repr(settings)
        return context

    def take_back(self, player, origin):
        """Nothing of the player stays but the files that they fetched."""
        context, page = player.page.context, player.page
        settings = self._settings.pop(context)
        if player.has_changed_context or page.is_closed() or not page.evaluate(_HAS_REAL_CLOCK):
            return context.close()
        page.goto("about:blank")  # so that it writes nothing more
        stored = {"origin": origin, "storageTypes": "local_storage,indexeddb"}
        context.new_cdp_session(page).send("Storage.clearDataForOrigin", stored)
        page.close()
        context.clear_cookies()
        return self._idle[settings].append(context)
