"""Chromium at the size of an iPhone, against the built app and a real `lyra up`."""

import shutil
import uuid

import pytest
from playwright.sync_api import expect, sync_playwright

from lyra_gateway.shell import STATIC
from tests.support.lyra import TOKEN, running
from tests.web.phone import IPHONE, Phone

CHROMIUM = shutil.which("chromium-headless-shell") or shutil.which("chromium")
"""With neither, Playwright's own."""
QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-sync",
]

expect.set_options(timeout=30_000)


# Not for the whole run: Playwright holds an event loop, which the async tests need for themselves.
@pytest.fixture(scope="module")
def browser():
    assert (STATIC / "index.html").exists(), "The app has not been built. Run: make setup"
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)


@pytest.fixture(scope="session")
def own_lyra(tmp_path_factory):
    """The pages show the latest of everything, so they share a Lyra with no other tests."""
    with running(tmp_path_factory.mktemp("web")) as lyra:
        yield lyra


@pytest.fixture
def lyra(own_lyra):
    """With no session open."""
    if session := own_lyra.get("/session").json().get("session"):
        own_lyra.ok("DELETE", f"/session/{session['id']}")
    return own_lyra


@pytest.fixture
def venue():
    """A room with nobody on file."""
    return f"Room {uuid.uuid4().hex[:6]}"


@pytest.fixture
def new_phone(browser, lyra):
    """Makes a device. The test fails if a page throws, breaks the policy or calls a stranger."""
    phones = []

    def make(*, signed_in=True, installed=False, **options):
        context = browser.new_context(
            **IPHONE | options,
            base_url=str(lyra.base_url),
            service_workers="allow" if installed else "block",
        )
        if signed_in:
            context.request.post("/login", data={"token": TOKEN})
        phones.append(Phone(context, str(lyra.base_url), installed=installed))
        return phones[-1]

    yield make
    for phone in phones:
        phone.context.close()
    assert [fault for phone in phones for fault in phone.faults] == []


@pytest.fixture
def phone(new_phone):
    return new_phone()
