// A route's waypoints as a list to tick off, each with its /navi line to copy.
import { html, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { Walk } from "#engine/hunt/bingo_book.js";
import type { Host } from "../../../../kit/host.ts";
import { icon } from "../../../../kit/icons.ts";
import { copyText } from "../../../../kit/transfer.ts";
import { naviLine } from "./orders.ts";
import { SEARCH_TEXTS } from "./texts.ts";

export function copyLine(host: Host, line: string): TemplateResult {
  return html`<button type="button" class="navi" @click=${() => copyText(host, line)}>
    <span class="sr-only">${SEARCH_TEXTS[host.lang].copy}</span> <code>${line}</code>${icon("copy")}
  </button>`;
}

/** Ticking one ticks all before it. `skipped` waypoints came before the walk's first. */
export function waypointList(
  host: Host,
  map: string,
  { cells, done }: Walk,
  tick: (done: number) => void,
  skipped = 0,
): TemplateResult {
  const text = SEARCH_TEXTS[host.lang];
  const rows = cells.slice(1).map(
    (cell, index) =>
      html`<li class=${index < done ? "done" : index === done ? "next" : ""}>
        <label
          ><input
            type="checkbox"
            .checked=${live(index < done)}
            @change=${() => host.attempt(() => tick(index < done ? index : index + 1))}
          /><span class="sr-only">${text.reached}</span> <b>${skipped + index + 1}</b></label
        >${copyLine(host, naviLine(map, cell))}
      </li>`,
  );
  return html`<ol class="waypoints">${rows}</ol>`;
}
