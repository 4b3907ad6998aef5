// The rules panel: what is published, what is assumed, and what this scenario changes.

import { html, nothing, type TemplateResult } from "lit-html";
import { defaultRules } from "#engine/hunt/bingo_book.js";
import { button, segmented, sourceTag } from "../../../../kit/controls.ts";
import { showView } from "../../model/places.ts";
import type { HuntSession } from "../../model/session.ts";
import { HUNT_TEXTS } from "../../model/texts.ts";
import { changeLine, changesBetween } from "./differences.ts";
import { resetButton } from "./draft.ts";
import styles from "./panel.css";
import { readings } from "./readings.ts";
import { RULES_TEXTS } from "./texts.ts";

const TABS = ["published", "assumed", "custom"] as const;
type Tab = (typeof TABS)[number];

const list = (items: string[]): TemplateResult =>
  html`<ul class="rule-list">
    ${items.map((item) => html`<li>${item}</li>`)}
  </ul>`;

function custom(session: HuntSession): TemplateResult {
  const { host, facts } = session;
  const text = RULES_TEXTS[host.lang];
  const changes = changesBetween(host.lang, defaultRules(), facts.rules).map((change) =>
    changeLine(change).replace(" → ", "\u00a0→\u00a0"),
  );
  const differences = html`<div class="note" data-part="differences">
    <strong>${text.differences}</strong>${list(changes)}
  </div>`;
  const openStaff = button(host, {
    name: "open-staff",
    label: text.openStaff,
    kind: "primary",
    press() {
      host.dialog(undefined);
      showView(host, "staff");
    },
  });
  // An article's reader could not come back from another view.
  return html`${changes.length > 0 ? differences : html`<p class="good">${text.unchanged}</p>`}
    <p>${host.embedded ? text.onTheFullPage : text.customIntro}</p>
    <div class="row">
      ${host.embedded ? nothing : openStaff}${resetButton(session)}
    </div>`;
}

export function openRulesPanel(session: HuntSession): void {
  const { host } = session;
  const text = RULES_TEXTS[host.lang];
  let tab: Tab = Object.keys(session.facts.changes).length > 0 ? "custom" : "published";
  const tabs: Record<Tab, () => TemplateResult> = {
    published: () =>
      html`<p>${sourceTag(host, "published")} ${text.publishedIntro}</p>
        ${list(text.published)}`,
    assumed: () =>
      html`${readings(session)}
        <div class="stack rule-group">
          <h3>${text.fixedTitle} ${sourceTag(host, "assumed")}</h3>
          ${list(text.fixed)}
        </div>`,
    custom: () => custom(session),
  };
  const choose = (chosen: Tab): void => {
    tab = chosen;
  };
  host.dialog({
    title: HUNT_TEXTS[host.lang].rules,
    styles: [styles],
    content: () =>
      html`${segmented(host, {
        name: "rules-tab",
        label: text.section,
        hideLabel: true,
        value: tab,
        choices: TABS.map((each) => [each, text.tabs[each]] as const),
        change: choose,
      })}${tabs[tab]()}`,
  });
}
