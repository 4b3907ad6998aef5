// Says whose scenario is showing, and offers the way back. It keeps its height when its words change.
import { html, nothing, type TemplateResult } from "lit-html";
import { button } from "../../kit/controls.ts";
import { TEXTS } from "../texts.ts";
import type { Work } from "../work.ts";

export function visitBar(work: Work): TemplateResult | typeof nothing {
  const { widget, shown, keeper } = work;
  if (!shown || shown.origin === "example" || shown.origin === "list") return nothing;
  // A bookmark with options is no visit, unless it hides work of the player's own.
  if (shown.origin === "options" && !shown.previous) return nothing;
  const text = TEXTS[widget.lang];
  const previous = work.previous();
  const stored = (key: string): string =>
    (keeper.revisions.isWaiting(key) ? text.notYetStoredAs : text.storedAs)(keeper.nameOf(shown));
  const visiting = html`${text.visiting[shown.origin]} <span class="explanation">${text.untilChanged}</span>`;
  return html`<div class="visit-bar">
    <p role="status">${shown.entry ? stored(shown.entry.key) : visiting}</p>
    ${
      previous &&
      button(widget, {
        name: "back-to-own",
        label: text.backToOwn,
        icon: "undo",
        kind: "quiet",
        press: () => work.openEntry(previous).catch(widget.fail),
      })
    }
  </div>`;
}
