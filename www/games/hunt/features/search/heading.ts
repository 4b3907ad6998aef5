// What stands over a map that is being searched: its name and region, and whom it may hold.
import { html, nothing, type TemplateResult } from "lit-html";
import { type Button, button } from "../../../../kit/controls.ts";
import { formatHour } from "../../../../kit/format.ts";
import type { Host } from "../../../../kit/host.ts";
import { regionName } from "./regions.ts";
import { SEARCH_TEXTS } from "./texts.ts";

interface Heading {
  map: string;
  spawnedAt: number | undefined;
  back: Button;
  ranks: unknown;
}

export function mapHeading(host: Host, { map, spawnedAt, back, ranks }: Heading): TemplateResult {
  const spawned = spawnedAt !== undefined && SEARCH_TEXTS[host.lang].spawnedAt(formatHour(spawnedAt));
  const about = [regionName(host.lang, map), spawned].filter(Boolean).join(" · ");
  return html`<div class="heading">
    ${button(host, { ...back, icon: "left", kind: "icon" })}
    <div>
      <h3 class="map-name" tabindex="-1">${map}</h3>
      ${about ? html`<p class="hint">${about}</p>` : nothing}
    </div>
    <p data-part="chances" aria-live="polite">${ranks}</p>
  </div>`;
}
