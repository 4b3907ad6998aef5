// For a server's staff: a change of rules, beside what it would do.
import { html, nothing, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { button } from "../../../../kit/controls.ts";
import { refusalFrom } from "../../../../kit/refusal.ts";
import { undoButtons } from "../../../../kit/undo.ts";
import type { View } from "../../../../shell/contract.ts";
import { draftOf, refusedNames, resetButton } from "../../features/rules/draft.ts";
import type { HuntSession } from "../../model/session.ts";
import { mapsForm, someNames, troubledMaps } from "./audit.ts";
import { comparisonCard, headline } from "./comparison.ts";
import { groupsOf } from "./figures.ts";
import { numbersForm, otherForm } from "./form.ts";
import { goalForm } from "./goal.ts";
import { RulesImport } from "./import.ts";
import { StaffModel } from "./model.ts";
import { notesOf } from "./notes.ts";
import { proposalCard } from "./proposal.ts";
import styles from "./staff.css";
import { STAFF_TEXTS } from "./texts.ts";

const FORMS = { numbers: numbersForm, goal: goalForm, maps: mapsForm, other: otherForm };
type Tab = keyof typeof FORMS;

function tabOf(path: string): Tab {
  if (/^spawn|maps$/.test(path)) return "maps";
  return /mobId$|^gmLevel/.test(path) ? "other" : "numbers";
}

export function createView(session: HuntSession): View<Pick<StaffModel, "quantity"> & { tab: Tab }> {
  const { host } = session;
  // What was said on leaving is now said beside each field, for as long as it holds.
  if (draftOf(session).refused.size > 0) host.attempt(() => {});
  const model = new StaffModel(session);
  const rulesImport = new RulesImport(model);
  const refusedTabs = (): Tab[] => [...model.draft.refused.keys()].map(tabOf);
  let tab = refusedTabs()[0] ?? "numbers";
  const showTab = (chosen: Tab): void => {
    tab = chosen;
  };

  function mapsNote(): TemplateResult | typeof nothing {
    const [text, troubled] = [STAFF_TEXTS[host.lang], troubledMaps(model)];
    if (troubled.length === 0) return nothing;
    const press = (): void => {
      showTab("maps");
      reveal("[data-finding]");
    };
    return html`<div class="note finding" data-part="maps-note">
      <p>${text.checkFirst(someNames(model, troubled))}</p>
      ${button(host, { name: "show-audit", label: text.see, press })}
    </div>`;
  }

  /** A step runs before its redraw, so this waits for the one after. */
  function reveal(selector: string): void {
    const scroll = (): void => host.root.querySelector(selector)?.scrollIntoView({ block: "center" });
    host.nextFrame(() => host.nextFrame(scroll));
  }

  function editor(): TemplateResult {
    const text = STAFF_TEXTS[host.lang];
    const flagged = [...refusedTabs(), troubledMaps(model).length > 0 && "maps"];
    const flag = html`<span class="flag" role="img" aria-label=${text.needsALook}>!</span>`;
    const tabButton = (each: Tab): TemplateResult =>
      html`<button type="button" aria-pressed=${each === tab} @click=${() => host.attempt(() => showTab(each))}>
        ${text.tabs[each]}${flagged.includes(each) ? flag : nothing}
      </button>`;
    const tabs = html`<div class="segmented" role="group" aria-label=${text.section} data-field="staff-tab">
      ${(Object.keys(FORMS) as Tab[]).map(tabButton)}
    </div>`;
    return html`<section class="card editor" aria-label=${text.proposal}>
      ${tabs}${keyed(tab, FORMS[tab](model))}
    </section>`;
  }

  return {
    styles: [styles],
    place: () => ({ tab, quantity: model.quantity }),
    goTo(place) {
      tab = place.tab;
      model.quantity = place.quantity;
    },
    render() {
      const text = STAFF_TEXTS[host.lang];
      const groups = groupsOf(host.lang, model.comparison);
      return html`<div class="staff-head">
          <p class="muted">${text.intro}</p>
          <div class="row">
            ${undoButtons(host)}${resetButton(session)}
          </div>
        </div>
        <div class="staff">
          ${headline(model, groups)}${editor()}${comparisonCard(model, groups)}${proposalCard(model, rulesImport, mapsNote())}
        </div>`;
    },
    rendered: () => model.retryRefused(),
    takeFiles(files) {
      const rulesFile = files.find(({ name }) => /\.(jsonc?|txt)$/i.test(name));
      if (rulesFile) rulesImport.open(rulesFile).then(() => reveal("[data-part=import]"));
      return files.filter((file) => file !== rulesFile);
    },
    summary() {
      const { basis, ...summary } = notesOf(model);
      return { ...summary, lines: [...summary.lines, basis] };
    },
    destroy() {
      model.background.destroy();
      const names = refusedNames(session);
      if (names) host.fail(refusalFrom(STAFF_TEXTS, (text) => text.leftRefused(names)));
    },
  };
}
