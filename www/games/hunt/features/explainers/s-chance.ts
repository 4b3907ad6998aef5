// `s-chance`: the chance of an S over the coming attempts, from a counter that the reader slides.
import { html, svg, type TemplateResult } from "lit-html";
import { formatChance, formatCount, formatNumber } from "../../../../kit/format.ts";
import type { Host } from "../../../../kit/host.ts";
import { Memo } from "../../../../kit/memo.ts";
import { parseWhole } from "../../../../kit/numbers.ts";
import type { Explainer, Setup } from "./explainer.ts";
import styles from "./explainers.css";
import { PART_TEXTS } from "./texts.ts";

/** How many attempts the chart may span. */
const [FEWEST, MOST] = [15, 90];

/** The number of attempts by which `within` reaches a level, if it does. */
function attemptsFor(within: number[], level: number): number | undefined {
  return within.findIndex((chance) => chance >= level) + 1 || undefined;
}

export function sChanceExplainer(host: Host, setup: Setup): Explainer {
  const { lang } = host;
  const text = PART_TEXTS[lang];
  const { engine, facts, options } = setup;
  const full = facts.rules.pity.after;
  const curveFrom = (pity: number): number[] => engine.odds({ pity, rules: facts.changes }).attemptsToS;
  let pity = options.pity ? parseWhole(options.pity) : 0;
  const memo = new Memo<number[]>();
  const curve = (): number[] => memo.get([pity], () => curveFrom(pity));
  // The engine judges the option here, while the fallback is still there.
  curve();
  const within = (attempts: number): number => curve()[attempts - 1] ?? curve().at(-1) ?? 0;
  // The same span for every counter, so that sliding moves the bars and not the axis.
  const needed = attemptsFor(curveFrom(0), 0.99) ?? MOST;
  const span = Math.min(MOST, Math.max(FEWEST, 5 * Math.ceil(needed / 5)));
  const marks = [...new Set([1, 5, facts.attemptsADay, 2 * facts.attemptsADay])].sort((a, b) => a - b);
  const count = (attempts: number): string => formatCount(lang, attempts, ...text.attempt);

  const sentence = (): string => {
    const [half, most] = [attemptsFor(curve(), 0.5), attemptsFor(curve(), 0.9)];
    if (!half || !most) return text.beyondSight(count(curve().length));
    return half === most
      ? text.mostWithin(count(most))
      : text.halfWithin(count(half), formatNumber(lang, most));
  };

  const chart = (): TemplateResult => {
    const bar = (_: unknown, index: number): string => `M${index + 0.1} 1v${-within(index + 1)}h.8V1z`;
    const ticks = [1, ...[1, 2, 3, 4, 5].map((fifth) => (span * fifth) / 5)];
    return html`<div class="chart" aria-hidden="true">
      <div class="levels"><span>100%</span><span>50%</span><span>0%</span></div>
      <svg viewBox="0 0 ${span} 1" preserveAspectRatio="none">
        ${svg`<path class="rules" d="M0 0H${span}M0 .5H${span}M0 1H${span}" />
        <path d=${Array.from({ length: span }, bar).join("")} />`}
      </svg>
      <div class="ticks">
        ${ticks.map((tick) => html`<span .style=${`left:${(100 * (tick - 0.5)) / span}%`}>${tick}</span>`)}
      </div>
    </div>`;
  };

  const slide = (event: Event): void => {
    pity = (event.target as HTMLInputElement).valueAsNumber;
    host.announce(sentence());
    host.update();
  };

  return {
    styles: [styles],
    assumptions: ["draw", "pity"],
    options: () => (pity > 0 ? { pity: String(pity) } : {}),
    render: () =>
      html`<label class="counter">
          <span>${text.counter}: <b>${formatNumber(lang, pity)}</b> / ${formatNumber(lang, full)}</span>
          <input type="range" data-field="pity" max=${full} .value=${String(pity)} @input=${slide} />
        </label>
        ${chart()}
        <table class="within">
          <tr>
            <th scope="row">${text.attempts}</th>
            ${marks.map((attempts) => html`<th scope="col" class="number">${attempts}</th>`)}
          </tr>
          <tr>
            <th scope="row">${text.chance}</th>
            ${marks.map((attempts) => html`<td class="number">${formatChance(lang, within(attempts))}</td>`)}
          </tr>
        </table>
        <p class="verdict">${sentence()}</p>
        <p class="hint">${text.unblocked(count(facts.attemptsADay))}</p>`,
    summary: () => ({
      title: text.titles.chance,
      lines: [`${text.counter}: ${pity}. ${sentence()}`, text.unblocked(count(facts.attemptsADay))],
      table: {
        head: [text.attempts, text.chanceOfS],
        rows: marks.map((attempts) => [attempts, formatChance(lang, within(attempts))]),
      },
    }),
  };
}
