// What stands above each of the hunt's views: its title, what it is for, and the rules.
import { html, nothing } from "lit-html";
import { button } from "../../../../kit/controls.ts";
import type { View, ViewName } from "../../../../shell/contract.ts";
import type { HuntSession } from "../../model/session.ts";
import { HUNT_TEXTS } from "../../model/texts.ts";
import styles from "./toolbar.css";

export function withToolbar(session: HuntSession, name: ViewName, view: View): View {
  const { host } = session;
  const isChanged = (): boolean => Object.keys(session.facts.changes).length > 0;
  const openRules = (): Promise<void> =>
    import("./panel.ts").then(({ openRulesPanel }) => openRulesPanel(session)).catch(host.fail);

  return {
    ...view,
    styles: [styles, ...view.styles],
    histories: [session.history, ...(view.histories ?? [])],
    rendered: () => view.rendered?.(),
    destroy: () => view.destroy?.(),
    summary() {
      const summary = view.summary();
      return isChanged()
        ? { ...summary, lines: [...summary.lines, HUNT_TEXTS[host.lang].changedNote] }
        : summary;
    },
    render() {
      const text = HUNT_TEXTS[host.lang];
      const intro = text.intros[name];
      const changed = html`<button type="button" class="mark changed" @click=${openRules}>
        ${text.changedRules}
      </button>`;
      // It can take the focus, so that in an article a click on plain text leaves the keys with the widget.
      return html`<div class="stack hunt-view" tabindex="-1">
        <div class="toolbar">
          <h2>
            <span class="view-title">${text.titles[name] ?? name}</span> ${isChanged() ? changed : nothing}
          </h2>
          ${button(host, { name: "rules", label: text.rules, icon: "book", press: openRules })}
          ${intro ? html`<p class="intro">${intro}</p>` : nothing}
        </div>
        ${view.render()}
      </div>`;
    },
  };
}
