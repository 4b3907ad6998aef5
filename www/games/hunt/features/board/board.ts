// The map with the Nukenin, its range and the party on it.
import { html, nothing, type TemplateResult } from "lit-html";
import type { Camera, Cell } from "../../../../kit/canvas/camera.ts";
import { type Layer, MapCanvas, type Pin } from "../../../../kit/canvas/map-canvas.ts";
import { formatCount, formatNumber } from "../../../../kit/format.ts";
import type { HuntSession } from "../../model/session.ts";
import { HUNT_TEXTS } from "../../model/texts.ts";
import type { PartyEditor, Selection } from "../party/editor.ts";
import { reasonOf } from "../party/reason.ts";
import { PARTY_TEXTS } from "../party/texts.ts";
import { terrainLayer } from "../terrain/layer.ts";
import { mapNote, STAND_IN } from "../terrain/open-files.ts";
import { guideColours, paintCross, paintRange, paintRangeLabel, paintSpawnWindow } from "./guides.ts";
import { type Marker, paintMarkers } from "./picture.ts";
import { invited } from "./prompt.ts";

/** What has just happened. The map plays it once, when `id` changes. */
export interface Moment {
  id: string | number;
  kind: "spawn" | "kill";
}

export interface BoardExtras {
  banners: string[];
  /** Where the Nukenin spawned, in the hunt. */
  spawn?: Cell | undefined;
  isDefeated?: boolean;
  /** Left out where it could not be followed, as on a fast clock: the camera then cuts. */
  moment?: Moment | undefined;
  /** Hangs in the map's top left corner. */
  poster?: unknown;
}

const selectionOf = (pin: string): Selection => (pin === "nukenin" ? pin : Number(pin));

/** Maps at least this wide have room for each share in its marker's tag. */
const WIDE = 520;
/** A generous pixel width for a tag's letter, and the most that a name gets. */
const LETTER = 6.8;
const NAME_WIDTH = 64;

export class Board {
  readonly #session: HuntSession;
  readonly #editor: PartyEditor;
  readonly #canvas: MapCanvas;
  /** The scene that the camera last framed, and who was selected where at the last redraw. */
  #scene = "";
  #selected = "";
  #death: Cell | undefined;

  constructor(editor: PartyEditor) {
    const { session } = editor;
    this.#session = session;
    this.#editor = editor;
    this.#canvas = new MapCanvas(session.host, {
      home: (camera) => frame(camera, editor.target.death, session.facts.rules.share.range),
      tap: (cell) => editor.place(editor.selected, cell),
      selectPin: (id) => editor.select(selectionOf(id)),
      movePin: (id, cell, gesture) => editor.move(selectionOf(id), cell, gesture),
    });
  }

  render({ banners, spawn, isDefeated, poster }: BoardExtras): TemplateResult {
    const session = this.#session;
    const { host, maps, facts } = session;
    const text = PARTY_TEXTS[host.lang];
    const { rank, death } = this.#editor.target;
    this.#follow(spawn);
    const { width, height, source } = maps.atlas.info(death.map);
    const colours = guideColours(host.dark);
    const { range, metric } = facts.rules.share;
    const cells = formatCount(host.lang, range, ...HUNT_TEXTS[host.lang].cell);
    const rangeLabel = text.rangeOf(
      facts.changes.share?.range === undefined ? cells : `${cells} ${text.changed}`,
    );
    const guides: Layer = {
      key: JSON.stringify([death, spawn, facts.rules.spawn, facts.rules.share]),
      paint(context, camera) {
        paintSpawnWindow(context, camera, facts.rules.spawn, colours.window);
        paintRange(context, camera, death, facts.rangeOutline, colours.range);
        if (metric === "square") paintRangeLabel(context, camera, death, range, rangeLabel, colours.range);
        if (spawn) paintCross(context, camera, spawn, colours.window);
      },
    };
    const selected = this.#editor.selected === "nukenin" ? "selected" : "";
    const nukenin: Pin = {
      ...death,
      id: "nukenin",
      label: `${rank}: ${text.deathCell}, ${death.x}, ${death.y}`,
      className: `nukenin rank-${rank} ${isDefeated ? "defeated" : ""} ${selected}`,
      content: html`<b>${rank}</b>`,
    };
    const banner = (announcement: string): TemplateResult =>
      html`<p class="banner">
        <span lang="pt-BR">${announcement}</span> <small>${HUNT_TEXTS[host.lang].simulation}</small>
      </p>`;
    return this.#canvas.render({
      columns: width,
      rows: height,
      label: text.mapLabel(death.map, rank, death.x, death.y),
      layers: [terrainLayer(session, death.map), guides],
      pins: [nukenin, ...this.#memberPins()],
      overlay: html`<div class="banners">${banners.map(banner)}</div>
        ${poster ? html`<div class="map-poster">${poster}</div>` : nothing} ${mapNote(session, death.map)}`,
      describe: ({ x, y }) =>
        `${x}, ${y}${source === "file" && !maps.atlas.walkable(death.map, x, y) ? ` · ${text.blocked}` : ""}`,
    });
  }

  rendered(): void {
    this.#canvas.rendered();
  }

  /** Of the kill on show, unless another is given. */
  picture(kill: Pick<PartyEditor, "target" | "rows"> = this.#editor): HTMLCanvasElement {
    const { host, maps, facts } = this.#session;
    const text = HUNT_TEXTS[host.lang];
    const { rank, death } = kill.target;
    const isWide = this.#canvas.camera.width >= WIDE;
    const members = this.#onMap().map(({ member, share, index }): Marker => {
      const caption = `${member.name} · ${formatNumber(host.lang, share.certificates)} cert.`;
      return {
        ...member,
        symbol: String(index + 1),
        caption: isWide ? caption : member.name,
        shift: this.#canvas.shiftOf(String(index)),
        colour: share.status === "paid" ? "#22633a" : "#6b6257",
      };
    });
    const markers = [{ ...death, symbol: rank, caption: "", colour: "#a82a1e" }, ...members];
    const notes = [
      death.map,
      text.simulation,
      !maps.isReal(death.map) && STAND_IN[host.lang],
      Object.keys(facts.changes).length && text.changedRules,
    ];
    return this.#canvas.picture((context: CanvasRenderingContext2D, camera: Camera) =>
      paintMarkers(context, camera, markers, notes.filter(Boolean).join(" · ")),
    );
  }

  destroy(): void {
    this.#canvas.destroy();
  }

  #onMap(): PartyEditor["rows"] {
    return this.#editor.rows.filter(({ member }) => member.map === this.#editor.target.death.map);
  }

  /** The camera goes to a new scene, and after whoever is selected or moved out of sight. */
  #follow(spawn: Cell | undefined): void {
    const editor = this.#editor;
    const { camera, isDragging } = this.#canvas;
    const { death } = editor.target;
    const { range } = this.#session.facts.rules.share;
    const place = editor.placeOf(editor.selected);
    const scene = [death.map, spawn?.x, spawn?.y, range].join();
    const selected = [editor.selected, place.map, place.x, place.y, death.x, death.y].join();
    const isLost = place.map === death.map && !camera.sees(place, 20);
    if (scene !== this.#scene) this.#canvas.aimNow();
    else if (selected !== this.#selected && !isDragging && (isLost || this.#hasJumped(death)))
      this.#canvas.aimNow(() => frame(camera, death, range, place.map === death.map ? place : death));
    [this.#scene, this.#selected, this.#death] = [scene, selected, death];
  }

  #hasJumped(death: Cell): boolean {
    const hasMoved = death.x !== this.#death?.x || death.y !== this.#death.y;
    return hasMoved && !this.#canvas.camera.sees(death, 60);
  }

  #memberPins(): Pin[] {
    const { lang } = this.#session.host;
    const isWide = this.#canvas.camera.width >= WIDE;
    const toDrag = invited(this.#editor)?.index;
    return this.#onMap().map((row) => {
      const { member, share, index } = row;
      const amount = isWide ? ` ${formatNumber(lang, share.certificates)} cert.` : "";
      const marks = [
        share.status,
        this.#editor.selected === index && "selected",
        toDrag === index && "invited",
      ];
      return {
        ...member,
        id: String(index),
        label: `${index + 1} ${member.name}${amount}, ${member.x}, ${member.y}: ${reasonOf(lang, row)}`,
        className: `member ${marks.filter(Boolean).join(" ")}`,
        leansIn: share.status === "paid",
        tagWidth: 12 + Math.min(NAME_WIDTH, member.name.length * LETTER) + amount.length * LETTER * 0.85,
        content: html`<b class="badge">${index + 1}</b>
          <span class="tag"><bdi>${member.name}</bdi> <i>${amount}</i></span>`,
      };
    });
  }
}

/** Pixels at the top and at the bottom that the banner and the map's name cover. */
const COVERED = 29;
/** The same for a marker at the very edge, with its tag. */
const COVERED_MARKER = 54;
/** Pixels at each side for the zoom buttons, and the tag of a member just out of range. */
const BESIDE = 60;

/** Shows the whole range around `death` and, if given, one more cell. */
export function frame(camera: Camera, death: Cell, range: number, also: Cell = death): void {
  const span = (axis: "x" | "y"): [number, number] => {
    const ends = [death[axis] - range, death[axis] + range, also[axis] - 3, also[axis] + 3];
    return [(Math.min(...ends) + Math.max(...ends)) / 2, (Math.max(...ends) - Math.min(...ends)) / 2];
  };
  const [[x, across], [y, up]] = [span("x"), span("y")];
  const side = Math.min(camera.width, camera.height);
  const covered = Math.max(across, up) > range + 3 ? COVERED_MARKER : COVERED;
  const free = Math.min(side - 2 * covered, camera.width - 2 * BESIDE);
  const roomy = Math.max(1.3, side / Math.max(side / 2, free));
  camera.centre({ x, y }, Math.max(10, Math.max(across, up) * roomy));
}
