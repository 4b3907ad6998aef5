// index.html's script: the standalone page, or with `&embed` the content of an iframe.
import { html } from "lit-html";
import { pickLang, themeOption } from "../../shell/options.ts";
import { loadPreferences } from "../../shell/storage.ts";
import { Widget } from "../../shell/widget.ts";
import { addressOptions } from "../../shell/work/address.ts";
import { watchDrops } from "../../shell/work/drops.ts";
import { visitBar } from "../../shell/work/visit-bar.ts";
import { Work } from "../../shell/work.ts";
import { CATALOG } from "../games.ts";
import { mastheadStyles, pageFrame } from "./masthead.ts";
import { goOffline } from "./offline.ts";

const element = document.getElementById("bingo-book") as HTMLElement;
const starting = document.getElementById("starting") as HTMLElement;
const options = addressOptions(CATALOG);

function dressDocument(widget: Widget): void {
  const title = `${CATALOG.title(widget.viewName, widget.lang)} · Bingo Book`;
  const page = document.documentElement;
  const paper = widget.dark ? "rgb(25, 22, 19)" : "rgb(241, 232, 212)";
  if (document.title !== title) document.title = title;
  if (page.lang !== widget.lang) page.lang = widget.lang;
  if (page.style.backgroundColor !== paper)
    Object.assign(page.style, { backgroundColor: paper, colorScheme: widget.dark ? "dark" : "light" });
}

async function startPage(): Promise<void> {
  const preferences = loadPreferences();
  const widget: Widget = new Widget(element, {
    catalog: CATALOG,
    embedded: false,
    styles: [mastheadStyles],
    lang: pickLang(options.lang, preferences.lang),
    theme: themeOption(options.theme) ?? preferences.theme,
    frame: (_, view) => {
      dressDocument(widget);
      return pageFrame(widget, work, html`${visitBar(work)}${view}${dropZone()}`);
    },
    navigate: (_, view) => work.navigate(view).catch(widget.fail),
    changed: () => work.keeper.changed(),
    playerData: (kind) => work.keeper.playerData(kind),
    mountGuest: async (preview, options) =>
      (await import("../embed/guest.ts")).mount(preview, (name) => options[name], ""),
  });
  const work = new Work(widget);
  const dropZone = watchDrops(work);
  await work.start();
  goOffline(widget);
}

async function startFrame(): Promise<void> {
  const report = (): void =>
    parent.postMessage(
      { type: "bingo-book:height", height: Math.ceil(document.body.getBoundingClientRect().height) },
      "*",
    );
  new ResizeObserver(report).observe(document.body);
  // The host's script may load after the last change of height.
  addEventListener("message", ({ data }) => data?.type === "bingo-book:measure" && report());
  addEventListener("hashchange", () => location.reload());
  // A frame can be taller than the screen, so dialogs and notices open beside the last thing touched.
  const noteNear = (event: Event): void => {
    const target = event.composedPath()[0] as Element;
    const top = event instanceof PointerEvent ? event.clientY : target.getBoundingClientRect().top;
    if (!target.closest("dialog, .notices")) element.style.setProperty("--near", `${top}px`);
  };
  addEventListener("pointerup", noteNear);
  addEventListener("keydown", noteNear);
  element.dataset.framed = "";
  element.role = "main";
  const { mount } = await import("../embed/guest.ts");
  dressDocument(await mount(element, (name) => options[name], ""));
}

try {
  await (new URLSearchParams(location.search).has("embed") ? startFrame() : startPage());
  starting.remove();
} catch (error) {
  const { showFailure } = await import("../start/failure.ts");
  await showFailure(error, import.meta.url, pickLang(options.lang));
}
