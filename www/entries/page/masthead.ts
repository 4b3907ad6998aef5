// The standalone page's frame: title, navigation, sharing, language and theme.
import { html, nothing, type TemplateResult } from "lit-html";
import { button } from "../../kit/controls.ts";
import { type IconName, icon } from "../../kit/icons.ts";
import type { ViewName } from "../../shell/contract.ts";
import { storePreferences } from "../../shell/storage.ts";
import { TEXTS } from "../../shell/texts.ts";
import type { Widget } from "../../shell/widget.ts";
import type { Work } from "../../shell/work.ts";

const OTHER_LANG = { "pt-BR": "en", en: "pt-BR" } as const;

const EMBLEM = html`<svg viewBox="0 0 32 32" aria-hidden="true">
  <rect width="32" height="32" rx="7"></rect>
  <path
    d="M16 4l3.4 8.6L28 16l-8.6 3.4L16 28l-3.4-8.6L4 16l8.6-3.4zM16 13.6a2.4 2.4 0 100 4.8 2.4 2.4 0 000-4.8"
  ></path>
</svg>`;

function viewLink(widget: Widget, view: ViewName): TemplateResult {
  const follow = (event: MouseEvent): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    (event.target as Element).closest("details")?.removeAttribute("open");
    widget.show(view);
  };
  return html`<a
    href="?view=${view}"
    aria-current=${view === widget.viewName ? "page" : nothing}
    @click=${follow}
    >${widget.catalog.title(view, widget.lang)}</a
  >`;
}

/** The menu closes on Escape, and on a press or focus anywhere else. */
function closeMenu(event: Event): void {
  const menu = (event.currentTarget as Element).querySelector<HTMLDetailsElement>(".masthead details[open]");
  const isDone =
    event instanceof KeyboardEvent ? event.key === "Escape" : !menu?.contains(event.target as Node);
  if (menu && isDone) menu.open = false;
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
  history.replaceState(null, "", url);
}

export function pageFrame(widget: Widget, work: Work, view: TemplateResult): TemplateResult {
  const text = TEXTS[widget.lang];
  const isOfHunt = (name: ViewName): boolean => widget.catalog.gameOf(name).name === "hunt";
  const links = (isHunt: boolean): TemplateResult[] =>
    widget.catalog.views.filter((name) => isOfHunt(name) === isHunt).map((name) => viewLink(widget, name));
  const tool = (name: "share" | "embed", picture: IconName, open: () => Promise<void>): TemplateResult =>
    html`<button
      type="button"
      class="button"
      data-action=${name}
      title=${text[name]}
      @click=${() => open().catch(widget.fail)}
    >
      ${icon(picture)}<span class="wide">${text[name]}</span>
    </button>`;
  const otherLang = OTHER_LANG[widget.lang];
  const otherCode = otherLang.slice(0, 2).toUpperCase();
  return html`<div class="page" @pointerdown=${closeMenu} @focusin=${closeMenu} @keydown=${closeMenu}>
    <header class="masthead">
      <h1 class="brand">${EMBLEM}Bingo Book</h1>
      <nav aria-label=${text.navigation}>
        ${links(true)}
        <details>
          <summary class=${isOfHunt(widget.viewName) ? "" : "current"}>
            ${text.otherGames[0]}<span class="wide">${text.otherGames[1]}</span>${icon("down")}
          </summary>
          <div class="card other-games">${links(false)}</div>
        </details>
      </nav>
      <div class="tools">
        ${tool("share", "share", async () =>
          (await import("../../shell/share/share-dialog.ts")).openShareDialog(widget, work),
        )}
        ${tool("embed", "code", async () =>
          (await import("../../shell/share/embed-dialog.ts")).openEmbedDialog(widget),
        )}
        <button
          type="button"
          class="button"
          data-action="language"
          lang=${otherLang}
          title=${text.otherLanguage}
          aria-label="${otherCode}: ${text.otherLanguage}"
          @click=${() => widget.attempt(() => switchLanguage(widget))}
        >
          ${otherCode}
        </button>
        ${button(widget, {
          name: "theme",
          label: text.theme(widget.dark),
          icon: "theme",
          kind: "icon",
          press: () => switchTheme(widget),
        })}
      </div>
    </header>
    <main>${view}</main>
    <footer class="colophon">${text.unofficial}</footer>
  </div>`;
}
