// The standalone page's frame: title, navigation, sharing, language and theme.
import { html, nothing, type TemplateResult } from "lit-html";
import { button } from "../../kit/controls.ts";
import { type IconName, icon } from "../../kit/icons.ts";
import type { Texts } from "../../kit/language.ts";
import type { ViewName } from "../../shell/contract.ts";
import { storePreferences } from "../../shell/storage.ts";
import { TEXTS } from "../../shell/texts.ts";
import type { Widget } from "../../shell/widget.ts";
import type { Work } from "../../shell/work.ts";

export { default as mastheadStyles } from "./masthead.css";

/** The row of tabs, in order. The real server's stands apart from those that simulate. */
const TABS = ["hunt", "split", "guide", "maps"];
const REAL_TAB = "today";

const pt = {
  menu: "Mais",
  hunt: "Caçada Nukenin",
  otherGames: "Outros jogos",
  staff: "Para a equipe do servidor",
  real: "servidor real",
};
const MENU_TEXTS: Texts<typeof pt> = {
  "pt-BR": pt,
  en: {
    menu: "More",
    hunt: "Nukenin hunt",
    otherGames: "Other games",
    staff: "For server staff",
    real: "real server",
  },
};

const OTHER_LANG = { "pt-BR": "en", en: "pt-BR" } as const;

const EMBLEM = html`<svg viewBox="0 0 32 32" aria-hidden="true">
  <rect width="32" height="32" rx="7"></rect>
  <path
    d="M16 4l3.4 8.6L28 16l-8.6 3.4L16 28l-3.4-8.6L4 16l8.6-3.4zM16 13.6a2.4 2.4 0 100 4.8 2.4 2.4 0 000-4.8"
  ></path>
</svg>`;

const menuButton = (widget: Widget): HTMLElement | null => widget.root.querySelector("[data-action=menu]");

function showMenu(widget: Widget, isOpen: boolean): void {
  menuButton(widget)?.setAttribute("aria-expanded", String(isOpen));
}

const isMenuOpen = (widget: Widget): boolean => menuButton(widget)?.getAttribute("aria-expanded") === "true";

/** The menu closes on Escape, and on a press or focus anywhere else. */
function leaveMenu(widget: Widget, event: Event): void {
  if (!isMenuOpen(widget)) return;
  if (event instanceof KeyboardEvent) {
    if (event.key === "Escape") closeMenu(widget);
  } else if (!(event.target as Element).closest(".site-menu, [data-action=menu]")) {
    showMenu(widget, false);
  }
}

function closeMenu(widget: Widget): void {
  showMenu(widget, false);
  menuButton(widget)?.focus();
}

function viewLink(widget: Widget, view: ViewName, label?: TemplateResult): TemplateResult {
  const follow = (event: MouseEvent): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    widget.show(view);
  };
  const current = view === widget.viewName ? "page" : nothing;
  const title = widget.catalog.title(view, widget.lang);
  return html`<a href="?view=${view}" aria-current=${current} @click=${follow}>${label ?? title}</a>`;
}

const isInHunt = (widget: Widget): boolean => widget.gameName === "hunt";

/** Another game has tabs of its own, so there this is only the way back. */
function navigation(widget: Widget): TemplateResult {
  const { catalog, lang } = widget;
  const own = MENU_TEXTS[lang];
  if (!isInHunt(widget))
    return html`<span class="way-back">${viewLink(widget, "hunt", html`${icon("left")}${own.hunt}`)}</span>`;
  const real = html`${catalog.title(REAL_TAB, lang)} <small>${own.real}</small>`;
  return html`${TABS.map((view) => viewLink(widget, view))}
    <span class="real-tab">${viewLink(widget, REAL_TAB, real)}</span>`;
}

function switchLanguage(widget: Widget): void {
  const lang = OTHER_LANG[widget.lang];
  widget.setting.lang = lang;
  storePreferences({ lang });
  replaceOption("lang", lang);
}

function switchTheme(widget: Widget): void {
  const theme = widget.dark ? "light" : "dark";
  widget.setting.theme = theme;
  storePreferences({ theme });
  replaceOption("theme", theme);
}

/** An option in the address would otherwise undo the choice on reload. */
function replaceOption(name: string, value: string): void {
  const url = new URL(location.href);
  if (!url.searchParams.has(name)) return;
  url.searchParams.set(name, value);
  history.replaceState(history.state, "", url);
}

function menu(widget: Widget): TemplateResult {
  const { catalog, lang } = widget;
  const [text, own] = [TEXTS[lang], MENU_TEXTS[lang]];
  const group = (title: string, views: ViewName[]): TemplateResult =>
    html`<p class="label">${title}</p>${views.map((view) => viewLink(widget, view))}`;
  const ofHunt = isInHunt(widget) ? ["odds"] : [...TABS.slice(1), REAL_TAB, "odds"];
  const ofOthers = catalog.views.filter((view) => catalog.gameOf(view).name !== "hunt");
  const item = (name: string, picture: IconName, label: unknown, press: () => void): TemplateResult =>
    html`<button type="button" class="button tool" data-action=${name} @click=${() => widget.attempt(press)}>
      ${icon(picture)}${label}
    </button>`;
  const embed = (): Promise<void> =>
    import("../embed/dialog/dialog.ts").then((dialog) => dialog.openEmbedDialog(widget)).catch(widget.fail);
  const otherLanguage = html`<span lang=${OTHER_LANG[lang]}>${text.otherLanguage}</span>`;
  return html`<button
      type="button"
      class="button tool"
      data-action="menu"
      aria-expanded="false"
      @click=${() => showMenu(widget, !isMenuOpen(widget))}
    >
      ${icon("menu")}${own.menu}
    </button>
    <div class="site-menu" @click=${() => isMenuOpen(widget) && closeMenu(widget)}>
      ${item("embed", "code", text.embed, embed)}
      ${item("language", "globe", otherLanguage, () => switchLanguage(widget))}
      ${item("theme", "theme", text.theme(widget.dark), () => switchTheme(widget))}
      <div class="site-links">
        ${group(own.hunt, ofHunt)}${group(own.staff, ["staff"])}${group(own.otherGames, ofOthers)}
      </div>
    </div>`;
}

export function pageFrame(widget: Widget, work: Work, view: TemplateResult): TemplateResult {
  const text = TEXTS[widget.lang];
  const share = (): Promise<void> =>
    widget.view?.share?.() ??
    import("../../shell/share/share-dialog.ts")
      .then(({ openShareDialog }) => openShareDialog(widget, work))
      .catch(widget.fail);
  const tool = (name: "scenarios" | "share", picture: IconName, press: () => void): TemplateResult =>
    button(widget, { kind: "tool", name, label: text[name], icon: picture, press });
  const leave = (event: Event): void => leaveMenu(widget, event);
  return html`<div class="page" @pointerdown=${leave} @focusin=${leave} @keydown=${leave}>
    <header class="site-head">
      <h1 class="site-name">${EMBLEM}Bingo Book</h1>
      <nav aria-label=${text.navigation}>${navigation(widget)}</nav>
      <div class="site-tools">
        ${tool("scenarios", "folder", () => work.openList())}${tool("share", "share", share)}${menu(widget)}
      </div>
    </header>
    <main>${view}</main>
    <footer class="colophon">${text.unofficial}</footer>
  </div>`;
}
