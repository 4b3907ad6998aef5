// The settings and the picture of the counter that Hoje and Chances both show.
import { html, type TemplateResult } from "lit-html";
import { huntLimits, type PerRank, type Rank } from "#engine/hunt/bingo_book.js";
import { assumedMark, selectField, wholeField } from "../../../../kit/controls.ts";
import { formatHour } from "../../../../kit/format.ts";
import type { Host } from "../../../../kit/host.ts";
import { RANKS } from "../../model/state.ts";
import { SERVER_ZONE } from "./server-clock.ts";
import type { Settings } from "./stored.ts";
import { DIARY_TEXTS } from "./texts.ts";

type Change = (change: Partial<Omit<Settings, "rules">>) => void;

const HOURS = Array.from({ length: 24 }, (_, hour) => [hour, formatHour(hour * 60)] as const);

const zoneName = (zone: string): string => zone.replaceAll("_", " ");

/** `zone` is asked at each redraw, since the dialog outlasts the one that opened it. */
export function zoneNote(host: Host, zone: () => string, change: Change): TemplateResult {
  const content = (): TemplateResult => {
    const text = DIARY_TEXTS[host.lang];
    const zones = new Set([SERVER_ZONE, "UTC", ...Intl.supportedValuesOf("timeZone"), zone()]);
    const choices = [...zones].map((each) => [each, zoneName(each)] as const);
    const pick = (chosen: string): void => change({ zone: chosen });
    return html`<p>${text.zoneWhy}</p>
      ${selectField(host, { name: "zone", label: text.zone, value: zone(), choices, change: pick })}`;
  };
  return html`<span>${zoneName(zone())} ${assumedMark(host, DIARY_TEXTS[host.lang].zone, content)}</span>`;
}

export const hourFields = (
  host: Host,
  hours: Pick<Settings, "firstHour" | "endHour">,
  change: Change,
): TemplateResult[] =>
  (["firstHour", "endHour"] as const).map((key) =>
    selectField(host, {
      name: key,
      label: DIARY_TEXTS[host.lang][key],
      value: hours[key],
      choices: HOURS,
      change: (hour) => change({ [key]: hour }),
    }),
  );

export const byRank = (field: (rank: Rank) => TemplateResult): TemplateResult =>
  html`<div class="by-rank">${RANKS.map((rank) => html`<div class="rank-${rank}">${field(rank)}</div>`)}</div>`;

export function killFields(host: Host, minutes: () => PerRank<number>, change: Change): TemplateResult {
  const text = DIARY_TEXTS[host.lang];
  const field = (rank: Rank): TemplateResult =>
    wholeField(host, {
      name: `killMinutes.${rank}`,
      label: `Rank ${rank}`,
      value: minutes()[rank],
      max: huntLimits().killMinutes,
      change: (value) => change({ killMinutes: { ...minutes(), [rank]: value } }),
    });
  const mark = assumedMark(host, text.killMinutes, () => html`<p>${DIARY_TEXTS[host.lang].killWhy}</p>`);
  return html`<div class="group" role="group" aria-label=${text.killMinutes}>
    <p class="label">${text.killMinutes} ${mark}</p>
    ${byRank(field)}
    <p class="hint">${text.killHint}</p>
  </div>`;
}

/** A bar for each value of the counter, as tall as its chance. */
export function counterBars(counts: number[]): TemplateResult {
  const tallest = Math.max(...counts);
  const bar = (chance: number, count: number): string =>
    `M${count + 0.1} 1V${(1 - chance / tallest).toFixed(3)}h.8V1z`;
  return html`<svg class="counter-bars" viewBox="0 0 ${counts.length} 1" preserveAspectRatio="none" aria-hidden="true">
    <path d=${counts.map(bar).join("")}></path>
  </svg>`;
}

/** A card that opens on a tap, and draws its content only then. `open` holds the names of the open ones. */
export function foldedCard(
  host: Host,
  open: Set<string>,
  { name, title, content }: { name: string; title: unknown; content(): unknown },
): TemplateResult {
  const toggle = (event: Event): void => {
    open[(event.target as HTMLDetailsElement).open ? "add" : "delete"](name);
    host.update();
  };
  return html`<details class="card fold" data-card=${name} .open=${open.has(name)} @toggle=${toggle}>
    <summary><h3>${title}</h3></summary>
    <div class="stack">${open.has(name) ? content() : undefined}</div>
  </details>`;
}
