// What stands above each of the hunt's views: its title and what it is for. An embed has no tabs,
// so there it leads to the rules too.
import { html, nothing } from "lit-html";
import { button } from "../../../../kit/controls.ts";
import type { View, ViewName } from "../../../../shell/contract.ts";
import type { HuntSession } from "../../model/session.ts";
import { pack } from "../../model/snapshot/pack.ts";
import { HUNT_TEXTS } from "../../model/texts.ts";
import type { PartSource } from "../explainers/explainer.ts";
import styles from "./toolbar.css";

/** The scenario with Caçada's kill in the place of Divisão's, which is the one that `payout` reads. */
function withHuntsKill({ hunt, state, pace, maps }: HuntSession): unknown {
  const members = state.members.map((member) => ({ ...member, split: member.hunt }));
  const shown = { ...state, split: state.hunt, members };
  return pack({ save: hunt.save(), state: shown, pace, inputs: {}, openMap: undefined }, false, maps.atlas);
}

export function withToolbar(session: HuntSession, name: ViewName, view: View): View & PartSource {
  const { host } = session;
  const isChanged = (): boolean => Object.keys(session.facts.changes).length > 0;
  const toRules = { name: "rules", icon: "book", press: () => host.show("guide") } as const;

  return {
    ...view,
    styles: [styles, ...view.styles],
    histories: [session.history, ...(view.histories ?? [])],
    get picture() {
      return view.picture;
    },
    startOfPart: (part) =>
      name === "hunt" && part === "payout" ? { state: withHuntsKill(session) } : undefined,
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
      const changed = html`<button type="button" class="mark changed" @click=${() => host.show("guide", "changes")}>
        ${text.changedRules}
      </button>`;
      // It can take the focus, so that in an article a click on plain text leaves the keys with the widget.
      return html`<div class="stack hunt-view" tabindex="-1">
        <div class="toolbar">
          <h2>
            <span class="view-title">${text.titles[name] ?? name}</span> ${isChanged() ? changed : nothing}
          </h2>
          ${host.embedded ? button(host, { ...toRules, label: text.rules }) : nothing}
          ${intro ? html`<p class="intro">${intro}</p>` : nothing}
        </div>
        ${view.render()}
      </div>`;
    },
  };
}
