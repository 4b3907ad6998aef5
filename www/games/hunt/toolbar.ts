// What stands above each of the hunt's views: its title, the rules, the map files and undo.
import { html, nothing } from "lit-html";
import { icon } from "../../kit/icons.ts";
import { undoButtons } from "../../kit/undo-buttons.ts";
import type { View, ViewName } from "../../shell/contract.ts";
import type { HuntSession } from "./session.ts";
import { openMapFiles } from "./terrain/open-files.ts";
import { HUNT_TEXTS } from "./texts.ts";
import styles from "./toolbar.css";

export function withToolbar(session: HuntSession, name: ViewName, view: View): View {
  const { host, changes } = session;
  const isChanged = (): boolean => Object.keys(session.facts.changes).length > 0;
  const openRules = (): Promise<void> =>
    import("./rules/panel.ts").then(({ openRulesPanel }) => openRulesPanel(session)).catch(host.fail);
  const hasUndo = name === "hunt" || name === "split";
  let isDropping = false;

  const listening = new AbortController();
  const onDrag = (event: Event): void => {
    const { dataTransfer } = event as DragEvent;
    if (!dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    isDropping = event.type === "dragover";
    if (event.type === "drop") openMapFiles(session, [...dataTransfer.files]);
    host.update();
  };
  for (const type of ["dragover", "dragleave", "drop"]) host.root.addEventListener(type, onDrag, listening);

  const onKey = (event: KeyboardEvent): void => {
    const key = event.key.toLowerCase();
    const isTyping = (event.target as Element).matches("input[type=text], textarea");
    if (!hasUndo || isTyping || !(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
    event.preventDefault();
    changes[key === "y" || event.shiftKey ? "redo" : "undo"]();
  };

  return {
    ...view,
    styles: [styles, ...view.styles],
    rendered: () => view.rendered?.(),
    summary() {
      const summary = view.summary();
      return isChanged()
        ? { ...summary, lines: [...summary.lines, HUNT_TEXTS[host.lang].changedNote] }
        : summary;
    },
    destroy() {
      listening.abort();
      view.destroy?.();
    },
    render() {
      const text = HUNT_TEXTS[host.lang];
      return html`<div class="stack" @keydown=${onKey}>
        <div class="toolbar">
          <h2>
            ${text.titles[name as keyof typeof text.titles]}
            ${
              isChanged()
                ? html`<button type="button" class="mark changed" @click=${openRules}>
                    ${text.changedRules}
                  </button>`
                : nothing
            }
          </h2>
          ${hasUndo ? undoButtons(host, changes) : nothing}
          <button type="button" class="button" data-action="rules" title=${text.rules} @click=${openRules}>
            ${icon("book")}<span class=${hasUndo ? "wide" : ""}>${text.rules}</span>
          </button>
          ${
            hasUndo
              ? html`<button
                  type="button"
                  class="button"
                  data-action="map-files"
                  title=${text.terrain}
                  @click=${() => openMapFiles(session)}
                >
                  ${icon("map")}<span class="wide">${text.terrain}</span>
                </button>`
              : nothing
          }
        </div>
        ${view.render()} ${isDropping ? html`<div class="dropping lead">${text.drop}</div>` : nothing}
      </div>`;
    },
  };
}
