import { html, type TemplateResult } from "lit-html";
import { formatNumber } from "./format.ts";
import type { Lang } from "./language.ts";

export interface Gauge {
  /** Becomes `data-gauge`. The names `hp`, `mp` and `ki` have their own colours. */
  name: string;
  label: string;
  value: number;
  most: number;
  /** What the action being chosen would leave: the bar stripes the difference. */
  next?: number | undefined;
}

/** A labelled bar with its figure, as in "HP 40/120". */
export function gauge(lang: Lang, { name, label, value, most, next = value }: Gauge): TemplateResult {
  const part = (amount: number): number => (most > 0 ? amount / most : 0);
  const fill = `--fill:${part(Math.min(value, next))};--now:${part(value)}`;
  return html`<span class="gauge" data-gauge=${name} ?data-low=${value * 3 < most}>
    <span>${label}</span>
    <span class="bar" .style=${fill}></span>
    <span><b>${formatNumber(lang, value)}</b><span class="muted">/${formatNumber(lang, most)}</span></span>
  </span>`;
}
