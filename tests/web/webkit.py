"""WebKit, the iPhone's engine: WebKitGTK's own browser, on a screen that nobody sees."""

import os
import select
import shutil
import socket
import socketserver
import subprocess
import threading
from contextlib import ExitStack, contextmanager, suppress
from functools import partial

from selenium.common import WebDriverException
from selenium.webdriver import WebKitGTK, WebKitGTKOptions, WebKitGTKService
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.web.phone import UNSENT

_PATIENCE_SECONDS = 60
_AT_REST = """return Promise.allSettled(
    document.querySelector("dialog")?.getAnimations({ subtree: true })
        .filter((each) => each.effect.getTiming().iterations === 1)
        .map((each) => each.finished) ?? [],
).then(() => null)"""


class Signal(socketserver.ThreadingTCPServer):
    """The way from the browser to Lyra. WebDriver has no offline mode, so this is what is cut."""

    daemon_threads = True

    def __init__(self, lyra):
        super().__init__(("127.0.0.1", 0), None)
        self.address, self.lost = f"http://127.0.0.1:{self.server_address[1]}", False
        self._lyra = lyra.base_url.host, lyra.base_url.port

    def finish_request(self, browser, _address):
        with suppress(OSError), socket.create_connection(self._lyra) as lyra:
            across = {browser: lyra, lyra: browser}
            while not self.lost:
                for end in select.select(across, [], [], 0.05)[0]:
                    if self.lost or not (sent := end.recv(65536)):
                        return
                    across[end].sendall(sent)


class WebKit:
    """The app as a player uses it, as far as these tests need."""

    def __init__(self, driver, signal):
        self.driver, self.signal = driver, signal

    def until(self, holds):
        """A page that is being redrawn fails what is asked of it, so that is asked again."""
        wait = WebDriverWait(self.driver, _PATIENCE_SECONDS, 0.05, [WebDriverException])
        return wait.until(lambda _: holds())

    def open(self, address):
        self.driver.get(self.signal.address + address)

    def fill(self, values, then):
        for label, value in values.items():
            self.until(partial(self._type, label, str(value)))
        self.tap(then)

    def tap(self, name):
        self.until(lambda: self._in_front(f"//button[normalize-space()='{name}']").click() or True)

    def sees(self, words):
        self.until(lambda: words in self.driver.execute_script("return document.body.innerText"))

    def holds_unsent(self, count):
        self.until(lambda: self.driver.execute_script(f"return ({UNSENT})()") == count)

    def _type(self, label, text):
        field = self._in_front(f"//input[@aria-label='{label}' or @id=//label[.='{label}']/@for]")
        field.clear()
        field.send_keys(text)
        return field.get_property("value") == text

    def _in_front(self, path):
        """Once a sheet has risen: WebDriver would click where a button was a moment ago."""
        self.driver.execute_script(_AT_REST)
        return self.driver.find_element(By.XPATH, f"//dialog{path} | //body[not(//dialog)]{path}")


@contextmanager
def _screen():
    """Gives the name of a display. Xvfb picks a free one, and says which once it is ready."""
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "500x1000x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()


@contextmanager
def webkit(lyra, home):
    program = shutil.which("WebKitWebDriver")
    assert program, "WebKit's driver is not installed. Run: make webkit"
    with ExitStack() as stack:
        signal = stack.enter_context(Signal(lyra))
        threading.Thread(target=signal.serve_forever, daemon=True).start()
        stack.callback(signal.shutdown)
        environment = {
            "PATH": os.environ["PATH"],
            "HOME": str(home),
            "DISPLAY": stack.enter_context(_screen()),
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",  # With no GPU, it only costs time.
        }
        service = WebKitGTKService(program, service_args=["--host=127.0.0.1"], env=environment)
        driver = stack.enter_context(WebKitGTK(WebKitGTKOptions(), service))
        yield WebKit(driver, signal)
