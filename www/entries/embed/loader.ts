// pkg/embed.js: finds the widgets of a page and loads the rest only when one nears the screen.
import { advise } from "./advice.ts";
import { growth } from "./anchor.ts";
import { watchIframes } from "./iframes.ts";

declare const GUEST_BUNDLE: string;

type Guest = typeof import("./guest.ts");

/** Marks what this script adds: a holder of the fallback content, or with "extra" anything else. */
const PART = "data-bingo-book-part";
const LOADED = Symbol.for("bingo-book");
const OPTIONS = "view lang theme seed rank map members scenario rules maps figure pity zone".split(" ");

/** Whatever a widget added there would be saved with the article. VisualEditor locks its surface at times. */
const isBeingEdited = (element: Element): boolean =>
  document.designMode === "on" ||
  element.closest("[contenteditable]:not([contenteditable=false]),.ve-ce-surface") !== null;

/** `data-options` holds several as a query, in which a wiki's template can pass any character. */
const optionOf = (element: Element, name: string): string | null =>
  element.getAttribute(`data-${name}`) ||
  new URLSearchParams(element.getAttribute("data-options") ?? "").get(name) ||
  (element.localName === "bingo-book" ? element.getAttribute(name) : null);

/** Puts the fallback content back. A cloned element carries dead parts, which go the same way. */
function unwrap(element: HTMLElement): void {
  for (const part of element.querySelectorAll<HTMLTemplateElement>(`:scope>[${PART}]`))
    part.replaceWith(...(part.getAttribute(PART) ? [] : (part.content ?? part).childNodes));
}

function watchPage(bundle: string): void {
  /** Each known element, with what undoes its widget. */
  const widgets = new Map<HTMLElement, () => void>();
  const advised = new Set<string>();
  let failures = 0;

  const start = async (element: HTMLElement): Promise<void> => {
    let widget: { destroy(): void } | undefined;
    const stop = (): void => widget?.destroy();
    const isWanted = (): boolean => widgets.get(element) === stop;
    const newPart = <Part extends HTMLElement>(tag: string, kind = ""): Part => {
      const part = document.createElement(tag) as Part;
      part.setAttribute(PART, kind);
      return part;
    };
    const option = (name: string): string | null => optionOf(element, name);
    const lang = element.closest("[lang]")?.getAttribute("lang") ?? "";
    const isFigure = element.localName === "span" || Boolean(option("figure"));
    widgets.set(element, stop);
    try {
      // Browsers remember a failed import by its URL.
      const guest: Guest = await import(bundle + (failures ? `?${failures}` : ""));
      if (!isWanted()) return;
      const part = isFigure ? newPart("span", "extra") : element.appendChild(newPart("bingo-book-widget"));
      widget = await (isFigure ? guest.mountFigure : guest.mount)(part, option, { lang });
      if (!isWanted()) return stop();
      // The fallback is kept unseen: in a template, or under a shadow root with no slot.
      const template = newPart<HTMLTemplateElement>("template");
      (isFigure ? template.content : part).append(...[...element.childNodes].filter((node) => node !== part));
      if (isFigure) element.append(template, part);
    } catch (error) {
      failures++;
      const isPortuguese = /^pt/i.test(option("lang") || lang || navigator.language);
      const message = await advise(error, bundle, isPortuguese ? "pt-BR" : "en");
      if (!isWanted()) return;
      unwrap(element);
      // A sentence still reads well with its fallback, so it does not repeat what the page has said.
      if (isFigure && advised.has(message)) return;
      advised.add(message);
      const alert = element.appendChild(newPart(isFigure ? "small" : "p", "extra"));
      Object.assign(alert, {
        role: "alert",
        textContent: message,
      }).style.cssText = `${isFigure ? "margin:0 .3em" : "padding:.5em"};border:1px solid #b33`;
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
    if (widgets.has(element) || isBeingEdited(element)) return;
    unwrap(element);
    widgets.set(element, waiting);
    nearing.observe(element);
    growth.observe(element);
  };

  const remove = (element: HTMLElement): void => {
    widgets.get(element)?.();
    widgets.delete(element);
    nearing.unobserve(element);
    growth.unobserve(element);
    unwrap(element);
  };

  const scan = (): void => {
    for (const element of widgets.keys()) if (!element.isConnected || isBeingEdited(element)) remove(element);
    document.querySelectorAll<HTMLElement>("div.bingo-book,span.bingo-book,bingo-book").forEach(add);
  };

  customElements.define(
    "bingo-book",
    class extends HTMLElement {
      static observedAttributes = OPTIONS;

      connectedCallback(): void {
        add(this);
        const isBlock = widgets.has(this) && !optionOf(this, "figure");
        if (isBlock && getComputedStyle(this).display === "inline") this.style.display = "block";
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
  new MutationObserver(scan).observe(document, {
    childList: true,
    subtree: true,
    attributeFilter: ["contenteditable"],
  });
  scan();
}

const page = window as { [LOADED]?: boolean };
// A module script has no currentScript.
const script = (document.currentScript ??
  document.querySelector('script[src*="embed.js"]')) as HTMLScriptElement;
if (!page[LOADED]) {
  page[LOADED] = true;
  watchPage(new URL(GUEST_BUNDLE, script.src).href);
  watchIframes();
}
