// What the mural says, pinned to the map. It opens the mural itself.
import { html, nothing, type TemplateResult } from "lit-html";
import { nukeninPortrait } from "../../features/board/figures.ts";
import { showView } from "../../model/places.ts";
import type { HuntSession } from "../../model/session.ts";
import { HUNT_TEXTS, seal } from "../../model/texts.ts";
import { CLOCK_TEXTS } from "./texts.ts";

export function smallPoster({ host, hunt }: HuntSession): TemplateResult {
  const common = HUNT_TEXTS[host.lang];
  const mural = hunt.mural();
  const lines = mural.alive
    ? html`<span class="detail alias">${common.classes[mural.rank]}</span> <span class="seen">${mural.map}</span>`
    : html`<span>${common.nobodyAlive}</span>`;
  return html`<button
    type="button"
    class="small-poster ${mural.alive ? `rank-${mural.rank}` : "vacant"}"
    data-part="mural"
    title=${CLOCK_TEXTS[host.lang].openMural}
    @click=${() => showView(host, "mural")}
  >
    <strong>${mural.alive ? common.wanted : common.quiet}</strong>
    <span class="likeness">
      <span aria-hidden="true">${nukeninPortrait("")}</span>${mural.alive ? seal(mural.rank) : nothing}
    </span>
    ${lines}
  </button>`;
}
