// What the rows of the list and of the bin have in common.
import { html, nothing, type TemplateResult } from "lit-html";
import type { Host } from "../../kit/host.ts";
import type { Lang } from "../../kit/language.ts";
import type { Entry } from "../work/library.ts";
import { nameOf } from "../work/names.ts";
import type { Work } from "../work.ts";
import { LIST_TEXTS } from "./texts.ts";

export const formatEdit = (lang: Lang, instant: number): string =>
  new Date(instant).toLocaleString(lang, { dateStyle: "short", timeStyle: "short" });

export function caption({ widget, library, keeper, shown }: Work, entry: Entry): TemplateResult {
  const { lang, catalog } = widget;
  const text = LIST_TEXTS[lang];
  const game = catalog.games.find(({ name }) => name === entry.game);
  const isAmongViews = Object.keys(game?.views ?? {}).length > 1;
  const place = entry.isDeleted
    ? game?.title
    : isAmongViews && game?.views[library.heading(entry).view ?? ""];
  const date = entry.updated ? formatEdit(lang, entry.updated) : text.undated;
  return html`<strong>${nameOf(library, entry, lang)}</strong>
    <small>
      ${place ? `${place[lang]} · ` : ""}${date}
      ${entry.key === shown?.entry?.key ? html`<span class="mark published">${text.showing}</span>` : nothing}
      ${keeper.revisions.isWaiting(entry.key) ? html`<span class="mark changed">${text.notStored}</span>` : nothing}
    </small>`;
}

/** The pressed button is about to go, and would drop the keyboard's place. */
export function keepFocus({ root }: Host): void {
  root.querySelector<HTMLElement>("dialog .dialog-head button")?.focus({ preventScroll: true });
}
