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

export const STAND_IN = { "pt-BR": TERRAIN_TEXTS["pt-BR"].standIn, en: TERRAIN_TEXTS.en.standIn };

/** The map's name and, on a stand-in, the warning that leads to the real one. */
export function mapNote(session: TerrainContext, map: string): TemplateResult {
  if (session.maps.isReal(map)) return html`<span class="map-note"><strong>${map}</strong></span>`;
  const warning = html`<strong>${map}</strong> <span>${STAND_IN[session.host.lang]}</span>`;
  // An article keeps nothing, so maps loaded there would be gone at the next reload.
  if (session.host.embedded) return html`<span class="map-note stand-in">${warning}</span>`;
  return html`<button
    type="button"
    class="map-note stand-in"
    aria-haspopup="dialog"
    @click=${() => openMapFiles(session)}
  >
    ${warning}
  </button>`;
}
