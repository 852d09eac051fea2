"""Firefox and WebKit, which Playwright can't drive as Debian ships them, behind four methods."""

import base64
import json
import re
import shutil
import subprocess
from contextlib import closing, contextmanager
from pathlib import Path

import websocket
from selenium import webdriver
from selenium.webdriver.webkitgtk.service import Service


class Firefox:
    """Speaks WebDriver BiDi to the browser itself, which spares a driver program."""

    def __init__(self, socket):
        self._socket = socket
        self._send("session.new", capabilities={})
        self._tab = self._send("browsingContext.create", type="tab")["context"]

    def open(self, url):
        self._send("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    def evaluate(self, expression):
        target = {"context": self._tab}
        text = f"JSON.stringify({expression})"
        answer = self._send("script.evaluate", expression=text, target=target, awaitPromise=False)
        return json.loads(answer["result"].get("value", "null"))

    def click(self, selector):
        box = self.evaluate(f"document.querySelector('{selector}').getBoundingClientRect()")
        actions = [
            {"type": "pointerMove", "x": int(box["x"]) + 20, "y": int(box["y"]) + 20},
            {"type": "pointerDown", "button": 0},
            {"type": "pointerUp", "button": 0},
        ]
        mouse = {"type": "pointer", "id": "mouse", "actions": actions}
        self._send("input.performActions", context=self._tab, actions=[mouse])

    def screenshot(self):
        picture = self._send("browsingContext.captureScreenshot", context=self._tab)
        return base64.b64decode(picture["data"])

    def _send(self, method, **params):
        self._socket.send(json.dumps({"id": 1, "method": method, "params": params}))
        answer = json.loads(self._socket.recv())
        assert answer["type"] == "success", answer
        return answer["result"]


class WebKit:
    def __init__(self, driver):
        self._driver = driver

    def open(self, url):
        self._driver.get(url)

    def evaluate(self, expression):
        return self._driver.execute_script(f"return {expression}")

    def click(self, selector):
        self._driver.find_element("css selector", selector).click()

    def screenshot(self):
        return self._driver.get_screenshot_as_png()


@contextmanager
def firefox(profile):
    command = ["firefox-esr", "--headless", "--profile", profile, "--remote-debugging-port", "0"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        try:
            announced = (re.search(r"ws://\S+", line) for line in process.stderr)
            address = next(filter(None, announced))[0] + "/session"
            with closing(websocket.create_connection(address, 60, suppress_origin=True)) as socket:
                yield Firefox(socket)
        finally:
            process.terminate()


@contextmanager
def webkit(_profile):
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    with webdriver.WebKitGTK(options, Service(shutil.which("WebKitWebDriver"))) as driver:
        yield WebKit(driver)
