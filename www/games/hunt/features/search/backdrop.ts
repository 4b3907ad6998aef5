// What lies under a route: the real terrain, or squared paper. Invented walls would mislead a searcher.
import { html, nothing, type TemplateResult } from "lit-html";
import type { Camera } from "../../../../kit/canvas/camera.ts";
import type { Layer } from "../../../../kit/canvas/map-canvas.ts";
import type { HuntSession } from "../../model/session.ts";
import { guideColours, paintSpawnWindow } from "../board/guides.ts";
import { terrainLayer } from "../terrain/layer.ts";
import { openMapFiles } from "../terrain/open-files.ts";
import { paletteOf } from "../terrain/palette.ts";
import { SPAWN_COLOURS } from "../terrain/pixels.ts";
import { SEARCH_TEXTS } from "./texts.ts";

/** Cells between two ruled lines. */
const RULING = 50;

function paintPaper(
  context: CanvasRenderingContext2D,
  camera: Camera,
  session: HuntSession,
  map: string,
): void {
  const { ground, ink } = paletteOf(map, session.host.dark);
  const { x, y, spread } = session.facts.rules.spawn;
  const { columns, rows, scale } = camera;
  const sheet = new Path2D();
  sheet.rect(camera.left(0), camera.top(rows - 1), columns * scale, rows * scale);
  context.save();
  context.clip(sheet);
  Object.assign(context, { fillStyle: ground }).fill(sheet);
  const side = (2 * spread + 1) * scale;
  context.fillStyle = `${SPAWN_COLOURS.spawnable}70`;
  context.fillRect(camera.left(x - spread), camera.top(y + spread), side, side);
  Object.assign(context, { font: "10px system-ui, sans-serif", textBaseline: "top" });
  for (let line = RULING; line < Math.max(columns, rows); line += RULING) {
    const [left, top] = [Math.round(camera.left(line + 0.5)), Math.round(camera.top(line - 0.5))];
    context.fillStyle = `${ink}38`;
    context.fillRect(left, 0, 1, camera.height);
    context.fillRect(0, top, camera.width, 1);
    context.fillStyle = ink;
    context.fillText(String(line), left + 3, Math.max(0, camera.top(rows - 1)) + 2);
    if (top > 24) context.fillText(String(line), Math.max(0, camera.left(0)) + 2, top + 3);
  }
  context.restore();
}

/** With the spawn window, as far as it lies on the map. */
export function backdropLayer(session: HuntSession, map: string): Layer {
  const terrain = terrainLayer(session, map, true);
  return {
    key: terrain.key,
    paint(context, camera) {
      if (session.maps.isReal(map)) terrain.paint(context, camera);
      else paintPaper(context, camera, session, map);
      context.save();
      context.beginPath();
      context.rect(
        camera.left(0),
        camera.top(camera.rows - 1),
        camera.columns * camera.scale,
        camera.rows * camera.scale,
      );
      context.clip();
      paintSpawnWindow(context, camera, session.facts.rules.spawn, guideColours(session.host.dark).window);
      context.restore();
    },
  };
}

/** Says that the paper is not the map and, where files can be kept, leads to the real one. */
export function backdropNote(session: HuntSession, map: string): TemplateResult | typeof nothing {
  if (session.maps.isReal(map)) return nothing;
  const words = html`<span>${SEARCH_TEXTS[session.host.lang].noTerrain}</span>`;
  if (session.host.embedded) return html`<span class="map-note no-terrain">${words}</span>`;
  return html`<button type="button" class="map-note no-terrain" aria-haspopup="dialog" @click=${() => openMapFiles(session)}>
    ${words}
  </button>`;
}
