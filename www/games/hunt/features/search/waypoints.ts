// Following a route, for a leader and a member alike: whose it is, its next waypoint, and all of them.
import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { Walk } from "#engine/hunt/bingo_book.js";
import { button } from "../../../../kit/controls.ts";
import type { Host } from "../../../../kit/host.ts";
import { icon } from "../../../../kit/icons.ts";
import { copyText } from "../../../../kit/transfer.ts";
import { naviLine } from "./orders.ts";
import { colourOf } from "./paint.ts";
import { SEARCH_TEXTS } from "./texts.ts";

export const routeStyle = (index: number): string => `--route:${colourOf(index)}`;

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

interface NextStop {
  title: string;
  map: string;
  /** There is none while it is being planned. */
  walk: Walk | undefined;
  skipped?: number;
  /** What to say in the button's place, when no waypoint is left. */
  ended: string;
  tick(done: number): void;
}

/** One button, which copies the next `/navi` and ticks it off. It keeps its height whatever it says. */
export function nextStop(
  host: Host,
  { title, map, walk, skipped = 0, ended, tick }: NextStop,
): TemplateResult {
  const text = SEARCH_TEXTS[host.lang];
  const { cells, done } = walk ?? { cells: [], done: 0 };
  const next = cells[done + 1];
  const line = next && naviLine(map, next);
  const press = (event: MouseEvent): void => {
    // The second half of a double click would skip a waypoint.
    if (!line || event.detail > 1) return;
    copyText(host, line);
    host.attempt(() => tick(done + 1));
  };
  const count = next
    ? text.nextStop(skipped + done + 1, skipped + cells.length - 1)
    : done > 0 && text.arrived;
  return html`<section class="card next-stop">
    <p><strong>${title}</strong> <span role="status">${count || ""}</span></p>
    <button type="button" class="button ${line ? "primary" : ""}" data-action="next-navi" aria-disabled=${line ? nothing : "true"} @click=${press}>
      ${line ? html`<code>${line}</code><span>${icon("copy")} ${text.copy}</span>` : walk ? ended : text.planning}
    </button>
  </section>`;
}

export const oldTicksNote = (host: Host, restart: () => void): TemplateResult =>
  html`<div class="note row" data-part="old-ticks">
    <p>${SEARCH_TEXTS[host.lang].oldTicks}</p>
    ${button(host, { name: "clear-ticks", label: SEARCH_TEXTS[host.lang].restart, press: restart })}
  </div>`;

export function routeChoice(
  host: Host,
  routes: { index: number; name: string; about?: string }[],
  picked: number | undefined,
  pick: (at: number) => void,
): TemplateResult {
  const items = routes.map(
    ({ index, name, about }, at) =>
      html`<li class="route" .style=${routeStyle(index)}>
        <button type="button" aria-pressed=${at === picked} @click=${() => host.attempt(() => pick(at))}>
          <strong><bdi>${name}</bdi></strong> <small>${about}</small>
        </button>
      </li>`,
  );
  return html`<ul class="routes">${items}</ul>`;
}
