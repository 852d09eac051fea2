// A browser with one tab, in Node: storage that can fail, a history, a clock, and a Python that
// answers only when it is told to. Nothing in it happens by the real clock, so a run can be repeated.

import { setMaxListeners } from "node:events";
import { createRequire } from "node:module";
import { builtDocument, ROOT } from "../page.js";

const require = createRequire(new URL("../../../web/", import.meta.url));
require("fake-indexeddb/auto");

// Unlike a browser, Node warns of a leak when a session's signal has more than ten listeners.
setMaxListeners(0);

const tick = () => new Promise(setImmediate);
const STORES = ["players", "results", "saves"];

/** The one whose faults and transactions the patched IndexedDB goes by. */
let current;
const realTransaction = IDBDatabase.prototype.transaction;
IDBDatabase.prototype.transaction = function (...values) {
  if (current.fault === "lost") throw new DOMException("", "InvalidStateError");
  return current.waitFor(realTransaction.apply(this, values), ["complete", "abort"]);
};
const realPut = IDBObjectStore.prototype.put;
IDBObjectStore.prototype.put = function (...values) {
  if (current.fault === "full") throw new DOMException("", "QuotaExceededError");
  return realPut.apply(this, values);
};

export class Browser {
  /** Of the database: "full" or "lost". */
  fault;
  isLocalStorageFull = false;
  now = Date.parse("2027-01-04T17:00");
  local = new Map();
  session = new Map();
  entries = [{ url: ROOT, state: null }];
  at = 0;
  /** Calls that Python has yet to answer, the oldest first. */
  questions = [];
  #databases = new IDBFactory();
  #busy = 0;
  #dice = 0;

  /** `code` is the page's script. It hands its parts to `page.started`. */
  constructor(code, bridge) {
    this.code = code;
    this.bridge = bridge;
    current = this;
  }

  /** Load the page afresh at the current entry. The last page can do nothing more. */
  async load() {
    this.page?.close();
    this.questions = [];
    const page = this.#newPage();
    this.page = page;
    new Function(...Object.keys(page.globals), this.code)(...Object.values(page.globals));
    while (!page.parts) await this.rest();
  }

  /** Paste a link into the address bar. */
  paste(fragment) {
    this.entries.splice(++this.at, Infinity, { url: ROOT + fragment, state: null });
    this.page.fire("popstate");
  }

  back() {
    if (this.at === 0) return;
    this.at--;
    this.page.fire("popstate");
  }

  /** Wait until the page has done all that it can without Python. */
  async rest() {
    for (let quiet = 0; quiet < 3; quiet = this.#busy ? 0 : quiet + 1) await tick();
  }

  /** Python starts, if it hasn't, and answers up to this many calls. */
  async letPythonAnswer(most = Infinity) {
    for (const python of this.page.pythons) python.isRunning.value = true;
    await this.rest();
    for (let answered = 0; answered < most && this.questions.length; answered++) {
      const { name, values, file, reply } = this.questions.shift();
      reply(await this.bridge.call(name, values, file && Buffer.from(file).toString()));
      await this.rest();
    }
  }

  async mendStorage() {
    this.fault = undefined;
    this.isLocalStorageFull = false;
    for (const run of [...this.page.intervals.values()]) run();
    await this.rest();
  }

  /** What the database really holds, as entries by store, whatever its fault. */
  async stored() {
    const connection = await this.#connect();
    const transaction = realTransaction.call(connection, STORES);
    const reading = STORES.map(async (name) => {
      const store = transaction.objectStore(name);
      const [keys, records] = await Promise.all([store.getAllKeys(), store.getAll()].map(resultOf));
      return [name, records.map((record, at) => ({ key: keys[at], record }))];
    });
    const stores = Object.fromEntries(await Promise.all(reading));
    connection.close();
    return stores;
  }

  async replacePlayers(players) {
    const connection = await this.#connect();
    const store = connection.transaction("players", "readwrite").objectStore("players");
    await Promise.all([store.clear(), ...players.map((each) => store.put(each))].map(resultOf));
    connection.close();
  }

  /** Count a request or a transaction as unfinished work, until one of these events. */
  waitFor(target, events) {
    this.#busy++;
    let isOver = false;
    const end = () => {
      if (!isOver) this.#busy--;
      isOver = true;
    };
    for (const event of events) target.addEventListener(event, end);
    return target;
  }

  #connect() {
    return resultOf(this.#databases.open("war:/"));
  }

  #newPage() {
    const window = new EventTarget();
    const connections = [];
    const page = {
      isClosed: false,
      pythons: [],
      intervals: new Map(),
      fire: (type) => window.dispatchEvent(new Event(type)),
      started(parts) {
        page.parts = parts;
      },
      ask: (question) => page.isClosed || this.questions.push(question),
      close() {
        page.fire("pagehide");
        page.isClosed = true;
        for (const connection of connections) connection.close();
      },
    };
    const open = (...values) => {
      if (this.fault === "lost" || page.isClosed) throw new DOMException("", "UnknownError");
      const request = this.waitFor(this.#databases.open(...values), ["success", "error"]);
      request.addEventListener("success", () => connections.push(request.result));
      return request;
    };
    const globals = {
      page,
      indexedDB: { open },
      addEventListener: window.addEventListener.bind(window),
      document: { ...builtDocument(), hidden: false, addEventListener() {} },
      localStorage: this.#storage(page, this.local, () => this.isLocalStorageFull),
      sessionStorage: this.#storage(page, this.session, () => false),
      ...this.#address(page),
      ...this.#clock(page),
      crypto: { getRandomValues: (numbers) => numbers.map(() => ++this.#dice) },
      fetch: () => Promise.reject(new TypeError("offline")),
      navigator: {},
      matchMedia: () => ({ matches: false }),
      performance: { mark() {} },
      BroadcastChannel: class {
        postMessage() {}
      },
    };
    page.globals = { ...globals, globalThis: globals };
    return page;
  }

  #storage(page, items, isFull) {
    return {
      getItem: (key) => items.get(key) ?? null,
      removeItem: (key) => page.isClosed || items.delete(key),
      setItem(key, text) {
        if (isFull() || page.isClosed) throw new DOMException("", "QuotaExceededError");
        items.set(key, text);
      },
    };
  }

  #address(page) {
    const entry = () => this.entries[this.at];
    const write = (state, url, isNew) => {
      if (page.isClosed) return;
      const written = { url: url ?? entry().url, state: structuredClone(state) };
      if (isNew) this.entries.splice(++this.at, Infinity, written);
      else this.entries[this.at] = written;
    };
    return {
      location: new Proxy({}, { get: (_, part) => new URL(entry().url)[part] }),
      history: {
        get state() {
          return entry().state;
        },
        pushState: (state, _, url) => write(state, url, true),
        replaceState: (state, _, url) => write(state, url, false),
        back: () => tick().then(() => page.isClosed || this.back()),
      },
    };
  }

  /** Timeouts never fire: they only report delays, or pace Auto-play. */
  #clock(page) {
    const nextMoment = () => ++this.now;
    return {
      Date: class extends Date {
        static now = nextMoment;
      },
      setTimeout: () => 0,
      clearTimeout() {},
      setInterval: (run) => page.intervals.set(run, run) && run,
      clearInterval: (run) => page.intervals.delete(run),
    };
  }
}

const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
