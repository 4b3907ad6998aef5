// index.html's script: the standalone page, or with `&embed` the content of an iframe.
import { html } from "lit-html";
import { startReminders } from "../../games/hunt/features/reminders/start.ts";
import type { Host } from "../../kit/host.ts";
import { setTabTitle } from "../../kit/tab-title.ts";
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
  setTabTitle(title);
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
  });
  const work = new Work(widget, {
    diary: async () => (await import("../../games/hunt/features/diary/listed.ts")).listedDiary(),
  });
  (widget as Host).visit = (scenario) => work.openNew(scenario).then(() => scrollTo(0, 0), widget.fail);
  const dropZone = watchDrops(work);
  await work.start();
  goOffline(widget);
  startReminders(widget);
}

async function start(): Promise<void> {
  try {
    if (new URLSearchParams(location.search).has("embed"))
      await (await import("../embed/frame.ts")).startFrame(element);
    else await startPage();
    starting.remove();
  } catch (error) {
    const { showFailure } = await import("../start/failure.ts");
    await showFailure(error, import.meta.url, pickLang(options.lang));
  }
}

// No top-level await: with one, the bundler keeps a file of its own for every `import()`.
// What `start` cannot explain goes to index.html's listener, which hears only of errors.
start().catch(reportError);
