"""Coming in to a server for members."""

import re


def key_in(printed):
    return re.search(r"/#/members/(\w+)", printed)[1]


def try_to_enter(browser, invitation):
    return browser.ask("POST", "/api/members", {"invitation": invitation})


def enter(browser, invitation):
    response = try_to_enter(browser, invitation)
    assert response.json() == {"members_only": True}
    return response


def cookie_header(browser):
    """For a socket, which does not use the browser's jar."""
    return {"Cookie": f"bonepile_member={browser.http.cookies['bonepile_member']}"}
