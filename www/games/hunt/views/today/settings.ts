// What the forecast takes for granted about the real server and the player.

import { html, nothing, type TemplateResult } from "lit-html";
import { type DrawRule, describeRules, type RulesPatch } from "#engine/hunt/bingo_book.js";
import { assumedMark, button, selectField } from "../../../../kit/controls.ts";
import { bothFrom } from "../../../../kit/language.ts";
import { hourFields, killFields, zoneNote } from "../../features/diary/fields.ts";
import type { Settings } from "../../features/diary/stored.ts";
import { RULES_TEXTS } from "../../features/rules/texts.ts";
import type { TodayModel } from "./model.ts";
import { TODAY_TEXTS } from "./texts.ts";

/** `scenarioRules` are the simulation's, which the diary takes only when asked. */
export function settingsTools(model: TodayModel, scenarioRules: RulesPatch): TemplateResult {
  const { host, text, diary } = model;
  const readings = RULES_TEXTS[host.lang];
  const change = (settings: Partial<Settings>): void => diary.configure(settings);
  const { changes, rules } = diary.facts;
  const useRules = (patch: RulesPatch, offer = false): void =>
    diary.configure(
      { rules: describeRules(patch).changes },
      bothFrom(TODAY_TEXTS, (say) => say.rulesTaken),
      { offer },
    );
  const why = (): TemplateResult => html`<p>${readings.why.draw}</p><p>${readings.why.pity}</p>`;
  const draw = selectField(host, {
    name: "draw",
    label: readings.titles.draw,
    aside: assumedMark(host, readings.titles.draw, why),
    value: rules.draw,
    choices: Object.entries(readings.draws).map(([name, [label = ""]]) => [name as DrawRule, label] as const),
    change: (chosen) => useRules({ ...changes, draw: chosen }),
  });
  const offer = (name: "published" | "scenario", patch: RulesPatch): unknown => {
    const press = (): void => useRules(patch, true);
    const isInUse = JSON.stringify(patch) === JSON.stringify(changes);
    return isInUse ? nothing : button(host, { name: `${name}-rules`, label: text.useRules[name], press });
  };
  const hasOwnRules = Object.keys(scenarioRules).length > 0;
  return html`<div class="pairs">${hourFields(host, diary.settings, change)}</div>
    <p class="hint">${text.serverHours} ${zoneNote(host, () => diary.settings.zone, change)}</p>
    ${killFields(host, () => diary.settings.killMinutes, change)} ${draw}
    <p class="hint">${text.rulesHint}</p>
    ${offer("published", {})}${hasOwnRules ? offer("scenario", scenarioRules) : nothing}`;
}
