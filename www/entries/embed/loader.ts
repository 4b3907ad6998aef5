// pkg/embed.js: finds the widgets of a page and loads the rest only when one nears the screen.
import { advise } from "./advice.ts";

declare const GUEST_BUNDLE: string;

type Guest = typeof import("./guest.ts");

const PART = "data-bingo-book-part";
const LOADED = Symbol.for("bingo-book");

function watchPage(bundle: string): void {
  /** Each known element, with what undoes its widget. */
  const widgets = new Map<HTMLElement, () => void>();
  let failures = 0;

  /** Puts the fallback content back. A cloned element carries dead parts, which go the same way. */
  const unwrap = (element: HTMLElement): void => {
    for (const part of element.querySelectorAll(`:scope>[${PART}]`))
      part.replaceWith(...(part.tagName === "P" ? [] : part.childNodes));
  };

  const start = async (element: HTMLElement): Promise<void> => {
    let widget: { destroy(): void } | undefined;
    const stop = (): void => widget?.destroy();
    const isWanted = (): boolean => widgets.get(element) === stop;
    const addPart = (tag: string): HTMLElement => {
      const part = element.appendChild(document.createElement(tag));
      part.setAttribute(PART, "");
      return part;
    };
    const option = (name: string): string | null =>
      element.getAttribute(`data-${name}`) ?? (element.tagName === "DIV" ? null : element.getAttribute(name));
    const lang = element.closest("[lang]")?.getAttribute("lang") ?? "";
    widgets.set(element, stop);
    try {
      // Browsers remember a failed import by its URL.
      const guest: Guest = await import(bundle + (failures ? `?${failures}` : ""));
      if (!isWanted()) return;
      const part = addPart("bingo-book-widget");
      widget = await guest.mount(part, option, lang);
      if (!isWanted()) return stop();
      // Under a shadow root with no slot the fallback is kept, unseen.
      part.append(...[...element.childNodes].filter((node) => node !== part));
    } catch (error) {
      failures++;
      const isPortuguese = /^pt/i.test(option("lang") || lang || navigator.language);
      const message = await advise(error, bundle, isPortuguese ? "pt-BR" : "en");
      if (!isWanted()) return;
      unwrap(element);
      Object.assign(addPart("p"), { role: "alert", textContent: message }).style.cssText =
        "padding:.5em;border:1px solid #b33";
    }
  };

  const nearing = new IntersectionObserver(
    (entries) => {
      for (const { target, isIntersecting } of entries) {
        if (!isIntersecting || widgets.get(target as HTMLElement) !== waiting) continue;
        nearing.unobserve(target);
        start(target as HTMLElement);
      }
    },
    { rootMargin: "400px" },
  );
  const waiting = (): void => {};

  const add = (element: HTMLElement): void => {
    if (widgets.has(element)) return;
    unwrap(element);
    widgets.set(element, waiting);
    nearing.observe(element);
  };

  const remove = (element: HTMLElement): void => {
    widgets.get(element)?.();
    widgets.delete(element);
    nearing.unobserve(element);
    unwrap(element);
  };

  const scan = (): void => {
    for (const element of widgets.keys()) if (!element.isConnected) remove(element);
    document.querySelectorAll<HTMLElement>("div.bingo-book").forEach(add);
  };

  customElements.define(
    "bingo-book",
    class extends HTMLElement {
      static observedAttributes = "view lang theme seed rank map members scenario rules maps".split(" ");

      connectedCallback(): void {
        if (getComputedStyle(this).display === "inline") this.style.display = "block";
        add(this);
      }

      disconnectedCallback(): void {
        // A move within the page keeps the widget.
        queueMicrotask(scan);
      }

      attributeChangedCallback(_name: string, before: string | null, after: string | null): void {
        if (before === after || !widgets.has(this)) return;
        remove(this);
        add(this);
      }
    },
  );
  new MutationObserver(scan).observe(document, { childList: true, subtree: true });
  scan();

  const frames = (): NodeListOf<HTMLIFrameElement> => document.querySelectorAll("iframe.bingo-book");
  addEventListener("message", ({ source, data }) => {
    if (data?.type !== "bingo-book:height" || !(data.height > 0)) return;
    for (const frame of frames())
      if (frame.contentWindow === source) frame.style.height = `${Math.min(data.height, 2e4)}px`;
  });
  for (const frame of frames()) frame.contentWindow?.postMessage({ type: "bingo-book:measure" }, "*");
}

const page = window as { [LOADED]?: boolean };
// A module script has no currentScript.
const script = (document.currentScript ??
  document.querySelector('script[src*="embed.js"]')) as HTMLScriptElement;
if (!page[LOADED]) {
  page[LOADED] = true;
  watchPage(new URL(GUEST_BUNDLE, script.src).href);
}
