import { html, type TemplateResult } from "lit-html";
import type { TerrainContext } from "./context.ts";
import { TERRAIN_TEXTS } from "./texts.ts";

/** Opens the map files dialog, which loads on demand, and gives it any files already picked. An embed has none. */
export function openMapFiles(session: TerrainContext, files: File[] = []): void {
  if (session.host.embedded) return;
  import("./files-dialog.ts")
    .then(({ openFilesDialog }) => openFilesDialog(session, files))
    .catch(session.host.fail);
}

/** What the picture of a map is, and what of it is invented. */
export function terrainCaption({ host, maps }: TerrainContext, map: string): string {
  const text = TERRAIN_TEXTS[host.lang];
  return maps.isReal(map) ? text.ornament : text.standIn;
}

/** The map's name and caption. A stand-in's leads to the real one. */
export function mapNote(session: TerrainContext, map: string): TemplateResult {
  const [name, caption] = [html`<strong>${map}</strong>`, html`<span>${terrainCaption(session, map)}</span>`];
  let note = html`<button type="button" class="map-note stand-in" aria-haspopup="dialog" @click=${() => openMapFiles(session)}>
    ${name} ${caption}
  </button>`;
  if (session.maps.isReal(map)) note = html`<span class="map-note">${name}</span>${caption}`;
  // An article keeps nothing, so maps loaded there would be gone at the next reload.
  else if (session.host.embedded) note = html`<span class="map-note stand-in">${name} ${caption}</span>`;
  return html`<div class="map-caption">${note}</div>`;
}
