"""The app as a player uses it: by what is written on the screen."""

import time

from playwright.sync_api import expect

IPHONE = {
    "viewport": {"width": 390, "height": 844},
    "is_mobile": True,
    "has_touch": True,
    "timezone_id": "America/New_York",
    "reduced_motion": "reduce",
}
DESKTOP = {"viewport": {"width": 1280, "height": 800}, "is_mobile": False, "has_touch": False}

_SETTLING_MS = 600
_GATHERING_MS = 200
"""Longer than the app gathers changes before it reads them."""
_ROUTE = """(address) => {
    history.pushState(null, "", address);
    dispatchEvent(new PopStateEvent("popstate"));
    return new Promise(requestAnimationFrame);
}"""
UNSENT = """() => new Promise((counted) => {
    indexedDB.open("lyra-outbox").onsuccess = ({ target: { result: database } }) => {
        const count = database.transaction("items").objectStore("items").count();
        count.onsuccess = () => (database.close(), counted(count.result));
    };
})"""
_COPIES = """() => new Promise((counted) => {
    indexedDB.open("lyra-copies").onsuccess = ({ target: { result: database } }) => {
        const count = database.transaction("copies").objectStore("copies").count();
        count.onsuccess = () => (database.close(), counted(count.result));
    };
})"""
_PAUSE = "(ms) => new Promise((done) => setTimeout(requestAnimationFrame, ms, done))"


class Phone:
    def __init__(self, context, address, *, installed=False):
        self.context, self.page, self.faults = context, context.new_page(), []
        self._installed, self._calls, self._unanswered = installed, 0, set()
        self.page.on("request", self._note)
        for ending in "requestfinished", "requestfailed":
            self.page.on(ending, lambda request: self._unanswered.discard(request))
        self.page.on("pageerror", lambda error: self.faults.append(error.stack))
        self.page.on("console", self._hear)
        self.page.on("request", lambda request: self._check(request.url, address))

    def _hear(self, message):
        if message.type == "error" and not message.text.startswith("Failed to load resource"):
            self.faults.append(message.text)

    def _check(self, url, address):
        if not url.startswith((address, f"blob:{address}", "data:")):
            self.faults.append(f"Asked a third party for {url}")

    def _note(self, request):
        if request.is_navigation_request():
            self._unanswered.clear()  # What the last page asked may never be reported on.
        if request.resource_type != "eventsource":
            self._unanswered.add(request)
            self._calls += 1

    def settle(self, quiet_ms=0):
        """Wait until the app has had an answer to all that it asks by itself."""
        calls = None
        while calls != self._calls:
            self.until(lambda: not self._unanswered)
            calls = self._calls
            self.page.evaluate(_PAUSE, quiet_ms)

    def open(self, address="/"):
        self.page.goto(address)
        expect(self.page.get_by_role("heading", level=1)).to_be_attached()
        self.settle()

    def lose_signal(self):
        """Once the app is stored, and all that it read: a copy is written after it is shown."""
        if self._installed:
            self.page.wait_for_function("() => navigator.serviceWorker.controller")
        self.settle(_GATHERING_MS)
        self.page.evaluate(_COPIES)  # A read waits for the writes before it.
        self.settle()
        self.context.set_offline(True)

    def regain_signal(self):
        self.context.set_offline(False)

    def route_to(self, address):
        """Within the app, as a link would, and wait until the page has its data."""
        self.page.evaluate(_ROUTE, address)
        expect(self.page.get_by_role("status", name="Loading")).to_have_count(0)

    def wake(self):
        self.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")

    def go(self, tab):
        self.page.get_by_role("navigation", name="Main").get_by_role("link", name=tab).click()

    @property
    def front(self):
        """The open sheet, or else the page."""
        return self.page.locator("dialog, body:not(:has(dialog))")

    def button(self, name):
        return self.front.get_by_role("button", name=name, exact=True)

    def tap(self, name):
        self.button(name).click()

    def thumb(self, control, times=1):
        """Real touches on one spot, once the control has settled. `tap` clicks, with no wait."""
        control.click(trial=True)
        self.page.wait_for_timeout(_SETTLING_MS)
        box = control.bounding_box()
        self.touch(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, times)

    def touch(self, x, y, times=1):
        """Stamped a tenth of a second apart, however slowly this machine delivers them."""
        device, start = self.context.new_cdp_session(self.page), time.time()
        for count in range(times):
            for kind, points in ("touchStart", [{"x": x, "y": y}]), ("touchEnd", []):
                event = {"type": kind, "touchPoints": points, "timestamp": start + count / 10}
                device.send("Input.dispatchTouchEvent", event)
            self.page.wait_for_timeout(100)

    def row(self, words):
        return self.front.locator(".row", has_text=words)

    def field(self, label):
        return self.front.get_by_label(label, exact=True).and_(self.page.locator("input, textarea"))

    def fill(self, values, then=None):
        for label, value in values.items():
            self.field(label).fill(str(value))
        if then:
            self.tap(then)

    def through_sheet(self, name, values):
        """Open a sheet, and send its form with the button of the same name."""
        self.tap(name)
        expect(self.page.get_by_role("dialog")).to_be_visible()
        self.fill(values, then=name)
        expect(self.page.get_by_role("dialog")).to_be_hidden()

    def choose_file(self, name, text):
        file = {"name": name, "mimeType": "text/csv", "buffer": text.encode()}
        self.field("Choose a file").set_input_files(file)

    def log(self, stack):
        self.fill({"Stack now": stack}, then="Log")

    def say(self, text):
        self.fill({"Message": text}, then="Send")
        return self.page.get_by_role("article").filter(has_text=text).last

    def region(self, name):
        return self.page.get_by_role("region", name=name, exact=True)

    def sees(self, words):
        expect(self.page.get_by_text(words).locator("visible=true").first).to_be_visible()

    def shows_money(self, stack, net):
        figures = self.region("Stack and net").or_(self.region("Figures")).locator(".figure")
        expect(figures.nth(0)).to_have_text(stack)
        expect(figures.nth(1)).to_have_text(net)

    def until(self, holds):
        """Waits in the page, which keeps Playwright's events and routes going meanwhile."""
        for _ in range(2000):
            if holds():
                return
            self.page.wait_for_timeout(30)
        raise AssertionError("It never came true.")

    def unsent(self):
        return self.page.evaluate(UNSENT)

    def synced(self):
        """The store is also empty for a moment between one write and the next."""
        self.until(lambda: self.unsent() == 0)
        self.settle()
        self.until(lambda: self.unsent() == 0)
