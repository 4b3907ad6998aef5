// One map, large, with its figures and the rank that an announcement of it gives away.
import { html, nothing, type TemplateResult } from "lit-html";
import { type MapSurvey, rankOnMap } from "#engine/hunt/bingo_book.js";
import type { Camera, Cell } from "../../../../kit/canvas/camera.ts";
import type { Layer, MapCanvas } from "../../../../kit/canvas/map-canvas.ts";
import { button } from "../../../../kit/controls.ts";
import { formatChance, formatCount, formatNumber } from "../../../../kit/format.ts";
import { copyText } from "../../../../kit/transfer.ts";
import { guideColours, paintCross, paintSpawnWindow } from "../../field/guides.ts";
import { readingNote } from "../../rules/marks.ts";
import type { HuntSession } from "../../session.ts";
import { RANKS } from "../../state.ts";
import { terrainLayer } from "../../terrain/layer.ts";
import { openMapFiles } from "../../terrain/open-files.ts";
import { CELL } from "../../terrain/palette.ts";
import { SPAWN_COLOURS } from "../../terrain/pixels.ts";
import { mapNote } from "../../terrain/stand-in-note.ts";
import { HUNT_TEXTS, seal } from "../../texts.ts";
import { MAPS_TEXTS } from "./texts.ts";

/** What is worked out once for the open map. */
export interface Study {
  survey: MapSurvey;
  chances: ReturnType<typeof rankOnMap>;
  /** Real terrain only. */
  cells: Uint8Array | undefined;
  /** The cell last tapped. */
  spot?: Cell;
}

export function studyMap({ maps, facts }: HuntSession, map: string): Study {
  const survey = maps.atlas.survey(map, facts.changes);
  const cells = survey.source === "file" ? maps.atlas.spawnCells(map, facts.changes) : undefined;
  return { survey, chances: rankOnMap(map, facts.changes), cells };
}

/** A pocket can be one cell, under a pixel wide; rings on its cells, kept apart, make it findable. */
function ringPockets(context: CanvasRenderingContext2D, camera: Camera, cells: Uint8Array): void {
  const rings: [number, number][] = [];
  Object.assign(context, { strokeStyle: SPAWN_COLOURS.pocket, lineWidth: 1.5 });
  for (let index = 0; index < cells.length && rings.length < 200; index++) {
    if (((cells[index] ?? 0) & CELL.pocket) === 0) continue;
    const [left, top] = [
      camera.left((index % camera.columns) + 0.5),
      camera.top(Math.floor(index / camera.columns) - 0.5),
    ];
    if (rings.some(([x, y]) => Math.abs(x - left) + Math.abs(y - top) < 30 * Math.max(1, camera.scale / 2)))
      continue;
    rings.push([left, top]);
    context.beginPath();
    context.arc(left, top, 7 + camera.scale / 2, 0, 2 * Math.PI);
    context.stroke();
  }
}

export function figuresOf({ host: { lang }, facts }: HuntSession, survey: MapSurvey): [string, string][] {
  const text = MAPS_TEXTS[lang];
  const { x, y, spread } = facts.rules.spawn;
  const span = (centre: number): string => `${Math.max(0, centre - spread)}–${centre + spread}`;
  const { size, spawnCells, windowCells, pocketCells, baseWalkable } = survey;
  const known = <T>(value: T | undefined, word: (value: T) => string): string =>
    value === undefined ? text.unknown : word(value);
  return [
    [text.size, known(size, (sides) => sides.join(" × "))],
    [text.window, text.windowOf(span(x), span(y))],
    [
      text.spawnCells,
      known(spawnCells, (cells) =>
        text.of(
          formatNumber(lang, cells),
          formatNumber(lang, windowCells),
          formatChance(lang, cells / windowCells, 0),
        ),
      ),
    ],
    [text.pockets, known(pocketCells, (cells) => formatCount(lang, cells, ...HUNT_TEXTS[lang].cell))],
    [text.base(`${x}, ${y}`), known(baseWalkable, (isFree) => (isFree ? text.free : text.blocked))],
  ];
}

function bigMap(
  session: HuntSession,
  canvas: MapCanvas,
  { survey: { map }, cells, spot }: Study,
): TemplateResult {
  const { host, facts, maps } = session;
  const text = MAPS_TEXTS[host.lang];
  const { width, height } = maps.atlas.info(map);
  const terrain = terrainLayer(session, map, true);
  const guides: Layer = {
    key: [terrain.key, spot?.x, spot?.y].join(),
    paint(context, camera) {
      const colour = guideColours(host.dark).window;
      paintSpawnWindow(context, camera, facts.rules.spawn, colour);
      paintCross(context, camera, facts.rules.spawn, colour);
      if (cells) ringPockets(context, camera, cells);
      if (spot) paintCross(context, camera, spot, guideColours(host.dark).range);
    },
  };
  const describe = ({ x, y }: Cell): string => {
    const cell = cells?.[x + y * width] ?? 0;
    const kind =
      cell & CELL.pocket
        ? text.keyPocket
        : cell & CELL.spawnable
          ? text.keySpawn
          : cells && !maps.atlas.walkable(map, x, y) && text.blocked;
    return kind ? `${x}, ${y} · ${kind}` : `${x}, ${y}`;
  };
  const navi = spot && `/navi ${map} ${spot.x}/${spot.y}`;
  const naviLine = navi
    ? html`<p class="row">
        <code>${navi}</code>${button(host, {
          name: "copy-navi",
          label: text.copy,
          icon: "copy",
          press: () => copyText(host, navi),
        })}
      </p>`
    : html`<p class="hint">${text.tapHint}</p>`;
  return html`<div class="stack">
    ${canvas.render({
      columns: width,
      rows: height,
      label: text.mapLabel(map),
      layers: [terrain, guides],
      overlay: mapNote(session, map),
      describe,
    })}
    <p class="legend hint">
      <span class="key-window">${text.window}</span
      ><span class="key-spawn">${text.base(`${facts.rules.spawn.x}, ${facts.rules.spawn.y}`)}</span>
      ${
        cells
          ? html`<span class="key-spawnable">${text.keySpawn}</span
              ><span class="key-pocket">${text.keyPocket}</span>`
          : nothing
      }
    </p>
    ${cells ? naviLine : nothing}
  </div>`;
}

export function detail(session: HuntSession, canvas: MapCanvas, study: Study): TemplateResult {
  const { host } = session;
  const text = MAPS_TEXTS[host.lang];
  const { survey, chances } = study;
  const possible = RANKS.filter((rank) => chances[rank] > 0);
  const guidance =
    survey.source === "file"
      ? html`<p>${text.advice} ${survey.pocketCells ? text.pocketAdvice : ""}</p>`
      : html`<p class="note">${survey.size ? text.measured : text.unmeasured}</p>
          ${button(host, {
            label: text.load,
            icon: "folder",
            kind: "primary",
            press: () => openMapFiles(session),
          })}`;
  return html`<div class="columns detail">
    <section class="card">
      <h3 class="map-name" tabindex="-1">${survey.map}</h3>
      <p class="label">${text.whichRank}</p>
      <div class="stack" data-part="chances" aria-live="polite">
        ${possible.length === 0 ? text.never : nothing}
        ${possible.map(
          (rank) =>
            html`<div class="odds-of rank-${rank}">
              ${seal(rank)}<span>${HUNT_TEXTS[host.lang].classes[rank]}</span>
              <strong>${formatChance(host.lang, chances[rank])}</strong
              ><span class="bar" .style=${`--fill:${chances[rank]}`}></span>
            </div>`,
        )}
      </div>
      ${possible.length > 1 ? html`<p class="hint">${readingNote(session, "draw")}</p>` : nothing}
    </section>
    ${bigMap(session, canvas, study)}
    <section class="card">
      <dl class="figures">
        ${figuresOf(session, survey).map(
          ([name, value]) =>
            html`<div>
              <dt>${name}</dt>
              <dd>${value}</dd>
            </div>`,
        )}
      </dl>
      ${guidance}
    </section>
  </div>`;
}
