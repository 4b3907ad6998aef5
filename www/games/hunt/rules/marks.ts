// The rules that we had to assume, each with its explanation and its switch.
import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { Rules } from "#engine/hunt/bingo_book.js";
import { assumedMark, checkbox, segmented, sourceTag, wholeField } from "../../../kit/controls.ts";
import { formatChance, formatHour } from "../../../kit/format.ts";
import type { HuntSession } from "../session.ts";
import { RANKS } from "../state.ts";
import { valueAt } from "./paths.ts";
import { READING_TEXTS } from "./reading-texts.ts";

export const TOPICS = ["draw", "pity", "metric", "schedule"] as const;
export type Topic = (typeof TOPICS)[number];

function radios<T extends string>(
  session: HuntSession,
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
  return html`<div role="radiogroup" aria-label=${READING_TEXTS[host.lang].titles[topic]}>
    ${Object.entries<string[]>(options).map(option)}
  </div>`;
}

function switchOf(session: HuntSession, topic: Topic): TemplateResult {
  const { host, facts } = session;
  const { rules } = facts;
  const text = READING_TEXTS[host.lang];
  if (topic === "metric")
    return radios(session, topic, text.metrics, rules.share.metric, (next, metric) =>
      Object.assign(next.share, { metric }),
    );
  if (topic === "draw") {
    const chances = [...RANKS.map((rank) => facts.chances[rank]), facts.missChance];
    return html`${radios(session, topic, text.draws, rules.draw, (next, draw) =>
      Object.assign(next, { draw }),
    )}
      <table>
        <caption class="label">
          ${text.perAttempt}
        </caption>
        <thead>
          <tr>
            ${[...RANKS, text.nothing].map((name) => html`<th scope="col" class="number">${name}</th>`)}
          </tr>
        </thead>
        <tbody>
          <tr>
            ${chances.map((chance) => html`<td class="number">${formatChance(host.lang, chance, 2)}</td>`)}
          </tr>
        </tbody>
      </table>`;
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
  const field = (key: keyof Rules["schedule"]): TemplateResult =>
    wholeField(host, {
      name: `schedule.${key}`,
      label: text[key],
      value: rules.schedule[key],
      change: (value) => session.editRules((next) => Object.assign(next.schedule, { [key]: value })),
    });
  return html`<div class="fields narrow">${field("firstHour")}${field("lastHour")}${field("minute")}</div>
    <p class="hint">${text.attempts(facts.attemptsADay)}</p>`;
}

export const reading = (session: HuntSession, topic: Topic): TemplateResult =>
  html`<p>${READING_TEXTS[session.host.lang].why[topic]}</p>
    ${switchOf(session, topic)}`;

/** The small mark that opens an assumed rule's explanation and switch. */
export const ruleMark = (session: HuntSession, topic: Topic): TemplateResult =>
  assumedMark(session.host, READING_TEXTS[session.host.lang].titles[topic], () => reading(session, topic));

/** Names the reading in force beside its mark, so that a published figure nearby does not look assumed. */
export function readingNote(session: HuntSession, topic: Topic): TemplateResult {
  const text = READING_TEXTS[session.host.lang];
  const { draw, pity, share, schedule } = session.facts.rules;
  const names = {
    draw: text.draws[draw][0],
    pity: text.countChoices[pity.counts === "spawns" ? 0 : 1],
    metric: text.metrics[share.metric][0],
    schedule: formatHour(schedule.lastHour * 60 + schedule.minute),
  };
  const name = names[topic]?.replace(/ \(.*/, "").toLowerCase() ?? "";
  return html`<span class="reading-note">${text.notes[topic](name)} ${ruleMark(session, topic)}</span>`;
}

/** For beside a published figure, such as "share.range". It shows only while that rule is changed. */
export const changedMark = (session: HuntSession, path: string): TemplateResult | typeof nothing =>
  valueAt(session.facts.changes, path) === undefined ? nothing : sourceTag(session.host, "changed");
