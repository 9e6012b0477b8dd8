// As much of a page as the sandbox and the system need in order to load, and to prepare their windows.
import { vi } from "vitest";
import { host } from "../../sandbox/common/host";

// That of the saved world.
host.generation = 13;

const nothing = () => {};
const listeners = { addEventListener: nothing, removeEventListener: nothing };
const stored = new Map();

const page = {
  ...listeners,
  window: globalThis,
  navigator: { language: "en-GB", languages: ["en-GB"] },
  innerWidth: 1400,
  innerHeight: 900,
  location: new URL("http://localhost/game"),
  document: { ...listeners, documentElement: { ...listeners } },
  HTMLElement: EventTarget,
  customElements: { define: nothing },
  localStorage: { getItem: (key) => stored.get(key) ?? null, setItem: (key, value) => stored.set(key, value) },
  DOMParser: class {
    parseFromString = (html) => ({
      body: { querySelectorAll: () => [], querySelector: () => null, textContent: html.replace(/<[^>]*>/g, "") },
    });
  },
};
for (const [name, value] of Object.entries(page)) vi.stubGlobal(name, value);
