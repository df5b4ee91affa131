"""Reaching a table on a server for members."""

import pytest
from playwright.sync_api import expect

from bonepile.tables.storage.database import disposing, open_database
from bonepile.tables.storage.invitations import require_invitation
from tests.browser.test_access import check
from tests.web.client import Browser
from tests.web.forked import ForkedServer

REFUSED_IN_THE_BACKGROUND = """import('/static/lib/api.js')
  .then(({ request }) => request('GET', 'games'))
  .catch(() => location.hash)"""


@pytest.fixture
def server(tmp_path):
    """Not the one that other tests share, since it shuts its doors."""
    with ForkedServer(tmp_path) as running:
        yield running


def new_link(server):
    with disposing(open_database(server.database)) as engine:
        return f"{server.url}/#/members/{require_invitation(engine, None, anew=True).key}"


def test_a_visitor_ends_up_at_the_table_whether_the_link_is_pasted_or_opened(server, new_player):
    with Browser(server) as host:
        table = host.create()
        old_link, link = new_link(server), new_link(server)
        host.ask("POST", "/api/members", {"invitation": link})  # by now the server knows
    ana = new_player(language="es").visit(f"/t/{table.id}")
    page, at_table = ana.page, f"{server.url}/#/t/{table.id}"
    expect(page.get_by_role("heading")).to_have_text("Solo para miembros")
    page.reload()
    field = page.get_by_label("Enlace de invitación")
    field.fill(old_link)
    field.press("Enter")
    expect(page.locator(".problem")).to_contain_text("no sirve aquí")
    check(ana)
    field.fill(link)
    ana.press("Entrar")
    expect(page).to_have_url(at_table)
    expect(ana.button("Sentarme")).to_be_visible()

    link = new_link(server)
    expect(field).to_be_visible()  # her socket was closed
    ana.press(page.locator("a[href='#/pad']"))
    page.wait_for_url("**/#/pad")
    assert page.evaluate(REFUSED_IN_THE_BACKGROUND).startswith("#/pad")
    page.go_back()
    expect(field).to_be_visible()
    other_tab = ana.context.new_page()
    other_tab.goto(link)
    expect(other_tab).to_have_url(at_table)
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(page).to_have_url(at_table)
