// A kill as a picture to save. It has its own camera and the light theme, whatever the page shows.
import { Camera } from "../../../../kit/canvas/camera.ts";
import { arrange, type Box, SHORT_TAG, TAG_HEIGHT } from "../../../../kit/canvas/crowd.ts";
import { prepare } from "../../../../kit/canvas/map-canvas.ts";
import { pointAt } from "../../../../kit/canvas/pins.ts";
import { HUNT_TEXTS } from "../../model/texts.ts";
import type { TerrainContext } from "../terrain/context.ts";
import { paintTerrain } from "../terrain/layer.ts";
import { terrainCaption } from "../terrain/open-files.ts";
import { hunterFigure, nukeninFigure } from "./figures.ts";
import { frame } from "./framing.ts";
import { crowdOf, type Kill, NUKENIN_PIN, onMap, paintKillRange, textWidth } from "./kill-map.ts";
import { type PictureMarker, paintMarkers } from "./picture.ts";

const SIZE = { width: 448, height: 336 };
const MARGIN = { across: 40, down: 36 };
/** A member this many cells past the range would shrink it too far, and is left to the table. */
const FARTHEST = 60;
const RANK_COLOURS = { C: "#336b3b", B: "#23609c", A: "#7a3f9e", S: "#b0261a" };

function markersOn(camera: Camera, { host }: TerrainContext, kill: Kill): PictureMarker[] {
  const rowsOf = (ids: string[]): Kill["rows"] =>
    kill.rows.filter(({ index }) => ids.includes(String(index)));
  // A picture's group can't be opened, so its label gives the numbers that the table uses.
  const numbers = (ids: string[]): string => ids.map((id) => Number(id) + 1).join(", ");
  const words = (ids: string[]): string =>
    ids.length > 1 ? numbers(ids) : `${numbers(ids)} ${rowsOf(ids)[0]?.member.name}`;
  const width = (ids: string[]): number => (ids[0] === NUKENIN_PIN ? 0 : 12 + textWidth(words(ids)));
  const standing = crowdOf(host.lang, camera, kill, {}).pins.map((pin) => ({
    ...pointAt(camera, pin),
    id: pin.id,
    radius: pin.radius ?? 0,
    side: pin.side,
    leansOut: pin.leansOut,
  }));
  const footer: Box = [0, SIZE.height - TAG_HEIGHT, SIZE.width, SIZE.height];
  const markers = arrange(standing, { ...SIZE, covered: [footer] }, width).map(({ ids, tag, ...at }) => {
    const isPaid = rowsOf(ids)[0]?.share.status === "paid";
    const alone =
      ids[0] === NUKENIN_PIN ? nukeninFigure(RANK_COLOURS[kill.target.rank]) : hunterFigure(isPaid);
    return {
      ...at,
      figure: ids.length > 1 ? undefined : alone,
      symbol: String(ids.length),
      colour: isPaid ? "#22633a" : "#a82a1e",
      tag: tag && { ...tag, text: tag.width === SHORT_TAG ? numbers(ids) : words(ids) },
    };
  });
  return markers.reverse();
}

export function killPicture(session: TerrainContext, kill: Kill): HTMLCanvasElement {
  const { host, maps, facts } = session;
  const text = HUNT_TEXTS[host.lang];
  const { death } = kill.target;
  const { width: columns, height: rows } = maps.atlas.info(death.map);
  const camera = Object.assign(new Camera(), { ...SIZE, columns, rows });
  const near = onMap(kill).filter(({ reason }) => reason.beyond <= FARTHEST);
  frame(
    camera,
    death,
    facts.rules.share.range,
    near.map(({ member }) => member),
    MARGIN,
  );

  const canvas = document.createElement("canvas");
  const context = prepare(canvas, SIZE, 2);
  Object.assign(context, { fillStyle: "#e8dcc0" }).fillRect(0, 0, SIZE.width, SIZE.height);
  paintTerrain(context, camera, session, death.map, { dark: false });
  paintKillRange(context, camera, { lang: host.lang, dark: false }, facts, death);
  const notes = [
    death.map,
    text.simulation,
    terrainCaption(session, death.map),
    Object.keys(facts.changes).length > 0 && text.changedRules,
  ];
  paintMarkers(context, camera, markersOn(camera, session, kill), notes.filter(Boolean).join(" · "));
  return canvas;
}
