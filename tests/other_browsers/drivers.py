"""Firefox and WebKit, behind the same methods. Playwright can't drive Debian's builds of them."""

import base64
import json
import re
import shutil
import subprocess
from contextlib import closing, contextmanager
from pathlib import Path

import websocket
from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.support.wait import WebDriverWait
from selenium.webdriver.webkitgtk.service import Service

PATIENCE_S = 90
SHOWN = """Object.fromEntries([...document.querySelectorAll("[data-testid]")].map(
  (each) => [each.dataset.testid, each.dataset.reason ?? each.textContent]))"""
# Its middle, once it is at rest and nothing covers it.
TARGET = """((selector, text) => {
  const all = [...document.querySelectorAll(selector)];
  const found = all.find((each) => each.innerText.includes(text));
  const isMoving = (each) => each.playState === "running" && each.effect.target.contains(found);
  if (!found || document.getAnimations().some(isMoving)) return null;
  found.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = found.getBoundingClientRect();
  const middle = [Math.round(x + width / 2), Math.round(y + height / 2)];
  return found.contains(document.elementFromPoint(...middle)) ? middle : null;
})"""
# From a screenshot: the darkest channel of a point just inside the top edge of each such element.
READ_PAINT = """((picture, selector) => {
  window.paint = null;
  const bytes = Uint8Array.from(atob(picture), (each) => each.charCodeAt(0));
  createImageBitmap(new Blob([bytes])).then((bitmap) => {
    const canvas = new OffscreenCanvas(bitmap.width, bitmap.height).getContext("2d");
    canvas.drawImage(bitmap, 0, 0);
    window.paint = [...document.querySelectorAll(selector)].map((element) => {
      const { x, y, width } = element.getBoundingClientRect();
      return Math.min(...canvas.getImageData(x + width / 2, y + 6, 1, 1).data);
    });
  });
})"""
# MiniBrowser would ask where to save, in a dialog that no driver reaches.
CATCH_DOWNLOAD = """void (URL.createObjectURL = (blob) => {
  blob.text().then((text) => (window.downloaded = text));
  HTMLAnchorElement.prototype.click = () => {};
})"""


class Browser:
    def wait(self, condition, about):
        return WebDriverWait(self, PATIENCE_S, 0.1).until(lambda _: condition(), about)

    def until(self, expression):
        return self.wait(lambda: self.evaluate(expression), expression)

    def expect(self, **values):
        shown = {name.replace("_", "-"): str(value) for name, value in values.items()}
        self.wait(lambda: shown.items() <= self.evaluate(SHOWN).items(), str(shown))

    def are_white(self, selector):
        """On the screen, which a browser may paint otherwise than its boxes say."""
        picture = base64.b64encode(self.screenshot()).decode()
        self.evaluate(f'{READ_PAINT}("{picture}", {json.dumps(selector)})')
        return [darkest > 200 for darkest in self.until("window.paint")]

    def click(self, selector, text=""):
        self.click_at(*self.until(f"{TARGET}({json.dumps(selector)}, {json.dumps(text)})"))


class Firefox(Browser):
    """Speaks WebDriver BiDi to the browser itself, which spares a driver program."""

    def __init__(self, socket, downloads):
        self._socket = socket
        self._downloads = downloads
        self._send("session.new", capabilities={})
        self._tab = self._send("browsingContext.create", type="tab")["context"]

    def open(self, url):
        self._send("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    def evaluate(self, expression):
        target = {"context": self._tab}
        text = f"JSON.stringify({expression})"
        answer = self._send("script.evaluate", expression=text, target=target, awaitPromise=False)
        return json.loads(answer["result"].get("value", "null"))

    def click_at(self, x, y):
        actions = [
            {"type": "pointerMove", "x": x, "y": y},
            {"type": "pointerDown", "button": 0},
            {"type": "pointerUp", "button": 0},
        ]
        mouse = {"type": "pointer", "id": "mouse", "actions": actions}
        self._send("input.performActions", context=self._tab, actions=[mouse])

    def download(self, *button):
        self.click(*button)
        return self.wait(self._downloaded, "a download")

    def _downloaded(self):
        """The file is there, empty, before it has been written."""
        return "".join(path.read_text("utf-8") for path in self._downloads.glob("*.json"))

    def upload(self, selector, path):
        locator = {"type": "css", "value": selector}
        found = self._send("browsingContext.locateNodes", context=self._tab, locator=locator)
        (node,) = found["nodes"]
        self._send("input.setFiles", context=self._tab, element=node, files=[str(path)])

    def screenshot(self):
        picture = self._send("browsingContext.captureScreenshot", context=self._tab)
        return base64.b64decode(picture["data"])

    def _send(self, method, **params):
        self._socket.send(json.dumps({"id": 1, "method": method, "params": params}))
        answer = json.loads(self._socket.recv())
        assert answer["type"] == "success", answer
        return answer["result"]


class WebKit(Browser):
    def __init__(self, driver):
        self._driver = driver

    def open(self, url):
        self._driver.get(url)

    def evaluate(self, expression):
        return self._driver.execute_script(f"return {expression}")

    def click_at(self, x, y):
        actions = ActionBuilder(self._driver)
        actions.pointer_action.move_to_location(x, y).click()
        actions.perform()

    def download(self, *button):
        self.evaluate(CATCH_DOWNLOAD)
        self.click(*button)
        return self.until("window.downloaded")

    def upload(self, selector, path):
        self._driver.find_element("css selector", selector).send_keys(str(path))

    def screenshot(self):
        return self._driver.get_screenshot_as_png()


@contextmanager
def firefox(profile):
    downloads = profile / "downloads"
    downloads.mkdir()
    settings = {"browser.download.folderList": 2, "browser.download.dir": str(downloads)}
    lines = (f'user_pref("{name}", {json.dumps(value)});\n' for name, value in settings.items())
    (profile / "user.js").write_text("".join(lines))
    command = ["firefox-esr", "--headless", "--profile", profile, "--remote-debugging-port", "0"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        try:
            announced = (re.search(r"ws://\S+", line) for line in process.stderr)
            address = next(filter(None, announced))[0] + "/session"
            with closing(websocket.create_connection(address, 60, suppress_origin=True)) as socket:
                yield Firefox(socket, downloads)
        finally:
            process.terminate()


@contextmanager
def webkit(_profile):
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    with webdriver.WebKitGTK(options, Service(shutil.which("WebKitWebDriver"))) as driver:
        yield WebKit(driver)
