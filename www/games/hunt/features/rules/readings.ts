// The rules that we had to assume, each with its explanation and its switch.
import { html, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { Rules } from "#engine/hunt/bingo_book.js";
import { checkbox, segmented, selectField, sourceTag } from "../../../../kit/controls.ts";
import { formatChance } from "../../../../kit/format.ts";
import type { HuntSession } from "../../model/session.ts";
import { RANKS } from "../../model/state.ts";
import { RULES_TEXTS, type Topic } from "./texts.ts";

const TOPICS = ["draw", "pity", "metric", "schedule"] as const;

export type RulesEditor = Pick<HuntSession, "host" | "facts" | "editRules">;

function radios<T extends string>(
  session: RulesEditor,
  topic: Topic,
  options: Record<T, string[]>,
  chosen: T,
  apply: (rules: Rules, value: T) => void,
): TemplateResult {
  const { host } = session;
  const option = ([value, [label, how]]: [string, string[]]): TemplateResult =>
    html`<label class="option">
      <input
        type="radio"
        name=${topic}
        value=${value}
        .checked=${live(value === chosen)}
        @change=${() => host.attempt(() => session.editRules((rules) => apply(rules, value as T)))}
      />
      <span><strong>${label}</strong><br /><span class="hint">${how}</span></span></label
    >`;
  return html`<div role="radiogroup" aria-label=${RULES_TEXTS[host.lang].titles[topic]}>
    ${Object.entries<string[]>(options).map(option)}
  </div>`;
}

function switchOf(session: RulesEditor, topic: Topic): TemplateResult {
  const { host, facts } = session;
  const { rules } = facts;
  const text = RULES_TEXTS[host.lang];
  if (topic === "metric")
    return radios(session, topic, text.metrics, rules.share.metric, (next, metric) =>
      Object.assign(next.share, { metric }),
    );
  if (topic === "draw") {
    const chances = [...RANKS.map((rank) => facts.chances[rank]), facts.missChance];
    const names = [...RANKS, text.nothing.toLowerCase()];
    const listed = chances.map(
      (chance, index) => `${names[index]}\u00a0${formatChance(host.lang, chance, 2)}`,
    );
    return html`${radios(session, topic, text.draws, rules.draw, (next, draw) =>
      Object.assign(next, { draw }),
    )}
      <p class="hint">${text.perAttempt}: ${listed.join(", ")}.</p>`;
  }
  if (topic === "pity") {
    const edit = (change: Partial<Rules["pity"]>): void =>
      session.editRules((next) => Object.assign(next.pity, change));
    const choices = [
      ["spawns", text.countChoices[0]],
      ["attempts", text.countChoices[1]],
    ] as const;
    return html`${segmented(host, {
      name: "pity.counts",
      label: text.counts,
      value: rules.pity.counts,
      choices,
      change: (counts) => edit({ counts }),
    })}
    ${checkbox(host, {
      name: "pity.forcesSpawn",
      label: text.forcesSpawn,
      value: rules.pity.forcesSpawn,
      change: (forcesSpawn) => edit({ forcesSpawn }),
    })}`;
  }
  // Lists, so that no value can be refused and then lost with the dialog.
  const field = (key: keyof Rules["schedule"]): TemplateResult =>
    selectField(host, {
      choices: Array.from(
        { length: key === "minute" ? 60 : 24 },
        (_, value) => [value, String(value)] as const,
      ),
      name: `schedule.${key}`,
      label: text[key],
      value: rules.schedule[key],
      change: (value) => session.editRules((next) => Object.assign(next.schedule, { [key]: value })),
    });
  return html`<div class="fields narrow">${field("firstHour")}${field("lastHour")}${field("minute")}</div>
    <p class="hint">${text.attempts(facts.attemptsADay)}</p>`;
}

export const reading = (session: RulesEditor, topic: Topic): TemplateResult =>
  html`<p>${RULES_TEXTS[session.host.lang].why[topic]}</p>
    ${switchOf(session, topic)}`;

export const readings = (session: RulesEditor): TemplateResult[] =>
  TOPICS.map(
    (topic) =>
      html`<div class="stack rule-group">
        <h3>${RULES_TEXTS[session.host.lang].titles[topic]} ${sourceTag(session.host, "assumed")}</h3>
        ${reading(session, topic)}
      </div>`,
  );
