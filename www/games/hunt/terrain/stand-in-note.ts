import { html, type TemplateResult } from "lit-html";
import type { HuntSession } from "../session.ts";
import { openMapFiles } from "./open-files.ts";

export const STAND_IN = {
  "pt-BR": "esboço, não é o mapa real",
  en: "a sketch, not the real map",
};

/** The map's name and, on a stand-in, the warning that leads to the real one. */
export function mapNote(session: HuntSession, map: string): TemplateResult {
  if (session.maps.isReal(map)) return html`<span class="map-note"><strong>${map}</strong></span>`;
  return html`<button
    type="button"
    class="map-note stand-in"
    aria-haspopup="dialog"
    @click=${() => openMapFiles(session)}
  >
    <strong>${map}</strong> <span>${STAND_IN[session.host.lang]}</span>
  </button>`;
}
