// Values kept in the browser. Each site has its own, and each value its own key, so two tabs do not collide.

const PREFIX = `provenplay:${new URL(".", location.href).pathname}:`;

class Store {
  #unsaved = new Map(); // What the browser would not take lasts at least until the page is closed.

  constructor(name) {
    try {
      this.storage = window[name];
    } catch {} // The reader has forbidden it.
  }

  get hasUnsaved() {
    return [...this.#unsaved.keys()].some((key) => key.startsWith("file:"));
  }

  get(key) {
    if (this.#unsaved.has(key)) return this.#unsaved.get(key);
    try {
      return JSON.parse(this.storage.getItem(PREFIX + key)) ?? undefined;
    } catch {
      return undefined;
    }
  }

  // Gives false if the browser refused it.
  set(key, value) {
    try {
      this.storage.setItem(PREFIX + key, JSON.stringify(value));
      this.#unsaved.delete(key);
      return true;
    } catch {
      this.#unsaved.set(key, value);
      return false;
    }
  }

  remove(key) {
    this.#unsaved.delete(key);
    this.storage?.removeItem(PREFIX + key);
  }

  keys(start) {
    const stored = Object.keys(this.storage ?? {}).filter((key) => key.startsWith(PREFIX));
    const all = new Set([...stored.map((key) => key.slice(PREFIX.length)), ...this.#unsaved.keys()]);
    return [...all].filter((key) => key.startsWith(start)).map((key) => key.slice(start.length));
  }
}

export const lasting = new Store("localStorage");
export const thisTab = new Store("sessionStorage");
