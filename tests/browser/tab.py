"""One tab of the game, driven by the names that players and outside scripts see."""

from playwright.sync_api import expect

PHONE = {"width": 390, "height": 844}
# Stock Pyodide can take half a minute to start on a busy machine.
PATIENCE_MS = 90_000

expect.set_options(timeout=PATIENCE_MS)

DATABASE = """async ([store, action]) => {
  const [{ name }] = (await indexedDB.databases()).filter(({ name }) => name.startsWith("war:"));
  const settle = (request) => new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
  const database = await settle(indexedDB.open(name));
  const records = database.transaction(store, "readwrite").objectStore(store);
  const result = await settle(action ? records.put(...action) : records.getAll());
  database.close();
  return result;
}"""
SAVED = """async (positions) => {
  const read = %s;
  const stored = async () => (await read(["saves"])).map(({ position }) => position);
  while (String(await stored()) !== String(positions));
}"""


class Tab:
    def __init__(self, page, root):
        self.page = page
        self.root = root
        self.errors = []
        self.logged = []
        page.set_default_timeout(PATIENCE_MS)
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", lambda line: line.type == "error" and self.logged.append(line.text))

    def open(self, address="", until="playable"):
        self.page.goto("about:blank")
        self.page.goto(self.root + address)
        return self.wait_for(until)

    def reload(self, until="playable"):
        self.page.reload()
        return self.wait_for(until)

    def wait_for(self, mark):
        if mark:
            self.until(f"performance.getEntriesByName('war:{mark}').length > 0")
        return self

    def until(self, condition):
        self.page.wait_for_function(f"() => {condition}", polling=20)

    def has_mark(self, mark):
        return self.page.evaluate(f"performance.getEntriesByName('war:{mark}').length > 0")

    def button(self, name, exact=True):
        within = self.panel if self.panel.is_visible() else self.page
        return within.get_by_role("button", name=name, exact=exact)

    def press(self, *names):
        for name in names:
            self.button(name).click()

    def flip(self, times=1):
        for _ in range(times):
            self.page.locator("#flip").click()

    def choose(self, *titles):
        """Open the menu, and follow the rows with these titles."""
        self.close_panel()
        self.page.locator("#menu").click()
        for title in titles:
            self.row(title).click()

    def row(self, title):
        return self.panel.locator(".row").filter(has=self.page.get_by_text(title, exact=True))

    def close_panel(self):
        if self.panel.is_visible():
            self.page.keyboard.press("Escape")
            expect(self.panel).to_be_hidden()
        self.until("!history.state?.panel")

    def answer(self, question, reply):
        expect(self.panel).to_contain_text(question)
        self.press(reply)

    def import_file(self, content):
        self.choose("Players", "Export and import")
        file = {"name": "backup.json", "mimeType": "application/json", "buffer": content}
        self.page.set_input_files("#backup-file", file)

    def board(self):
        """The ranks, names and points of this device's players."""
        self.choose("Players", "Leaderboard")
        table = self.page.get_by_test_id("device-board")
        expect(table).to_be_visible()
        return [row.locator("td").all_inner_texts() for row in table.locator("tbody tr").all()]

    def submit(self, **fields):
        for name, value in fields.items():
            self.panel.locator(f"[name={name}]").fill(value)
        self.panel.locator("form button:not([type=button])").click()

    def follow(self, fragment):
        """Paste a link into the open tab."""
        self.close_panel()
        self.page.evaluate("(fragment) => { location.hash = fragment }", fragment)

    def finish(self, seed=None):
        if seed:
            self.follow(f"seed={seed}")
            self.expect(seed=seed.partition("&")[0], round=0)
        self.page.locator("#skip").click()
        expect(self.result).to_be_visible()

    def value(self, name):
        return self.page.get_by_test_id(name).text_content()

    def expect(self, **values):
        for name, value in values.items():
            expect(self.page.get_by_test_id(name.replace("_", "-"))).to_have_text(str(value))

    def stored(self, store):
        return self.page.evaluate(DATABASE, [store, None])

    def wait_until_saved(self, *positions):
        """A flip shows at once, and reaches the database a moment later."""
        self.page.evaluate(SAVED % DATABASE, list(positions))

    def store(self, store, *record_and_key):
        self.page.evaluate(DATABASE, [store, record_and_key])

    @property
    def panel(self):
        return self.page.get_by_role("dialog")

    @property
    def message(self):
        return self.page.locator(".panel-message")

    @property
    def notice(self):
        return self.page.locator(".notice")

    @property
    def result(self):
        return self.page.get_by_test_id("result")
