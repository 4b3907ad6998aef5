// The rules panel: what is published, what is assumed, and rules of one's own.
import { html, nothing, type TemplateResult } from "lit-html";
import { parseRules, writeRules } from "#engine/hunt/bingo_book.js";
import { button, fileButton, segmented, sourceTag } from "../../../kit/controls.ts";
import { download, readTextFile } from "../../../kit/transfer.ts";
import type { HuntSession } from "../session.ts";
import { HUNT_TEXTS } from "../texts.ts";
import { differences, rulesForm } from "./form.ts";
import { reading, TOPICS } from "./marks.ts";
import { PANEL_TEXTS } from "./panel-texts.ts";
import { READING_TEXTS } from "./reading-texts.ts";

const TABS = ["published", "assumed", "custom"] as const;
type Tab = (typeof TABS)[number];

const list = (items: string[]): TemplateResult =>
  html`<ul class="rule-list">
    ${items.map((item) => html`<li>${item}</li>`)}
  </ul>`;

export function openRulesPanel(session: HuntSession): void {
  const { host } = session;
  const text = PANEL_TEXTS[host.lang];
  const isChanged = (): boolean => Object.keys(session.facts.changes).length > 0;
  let tab: Tab = isChanged() ? "custom" : "published";
  let importProblems: string[] = [];

  const importFile = async (file: File): Promise<void> => {
    try {
      session.setRules(parseRules(await readTextFile(file)));
      importProblems = [];
      host.notify(text.imported);
    } catch (error) {
      importProblems = host.explain(error, true);
      host.update();
    }
  };
  const readings = (): TemplateResult[] =>
    TOPICS.map(
      (topic) =>
        html`<div class="stack rule-group">
          <h3>${READING_TEXTS[host.lang].titles[topic]} ${sourceTag(host, "assumed")}</h3>
          ${reading(session, topic)}
        </div>`,
    );
  const parts: Record<Tab, () => TemplateResult> = {
    published: () =>
      html`<p>${sourceTag(host, "published")} ${text.publishedIntro}</p>
        ${list(text.published)}`,
    assumed: () =>
      html`${readings()}
        <div class="stack rule-group">
          <h3>${text.fixedTitle} ${sourceTag(host, "assumed")}</h3>
          ${list(text.fixed)}
        </div>`,
    custom: () =>
      html`<p>${text.customIntro}</p>
        <div class="row">
          ${fileButton(text.import, ([file]) => file && importFile(file), { name: "rules-file" })}
          ${button(host, {
            name: "export-rules",
            label: text.export,
            icon: "save",
            press: () =>
              download(writeRules(session.facts.changes), "bingo-book-rules.json", "application/json"),
          })}
          ${button(host, {
            name: "reset-rules",
            label: text.reset,
            icon: "undo",
            disabled: !isChanged(),
            press: () => session.setRules({}),
          })}
        </div>
        ${
          importProblems.length > 0
            ? html`<div class="note error" role="alert">${text.refused}${list(importProblems)}</div>`
            : nothing
        }
        ${differences(session)}${rulesForm(session)}${readings()}`,
  };
  const choose = (chosen: Tab): void => {
    tab = chosen;
  };
  host.dialog({
    title: HUNT_TEXTS[host.lang].rules,
    content: () =>
      html`${segmented(host, {
        name: "rules-tab",
        label: text.section,
        hideLabel: true,
        value: tab,
        choices: TABS.map((each) => [each, text.tabs[each]] as const),
        change: choose,
      })}${parts[tab]()}`,
  });
}
