// The page's map: a kill on its terrain, with the banner, the poster and whatever has just happened.
import { html, nothing, type TemplateResult } from "lit-html";
import type { Place } from "#engine/hunt/bingo_book.js";
import type { Cell } from "../../../../kit/canvas/camera.ts";
import { type Layer, MapCanvas } from "../../../../kit/canvas/map-canvas.ts";
import type { HuntSession } from "../../model/session.ts";
import { HUNT_TEXTS } from "../../model/texts.ts";
import type { PartyEditor, Selection } from "../party/editor.ts";
import { terrainLayer } from "../terrain/layer.ts";
import { mapNote } from "../terrain/open-files.ts";
import { coveredOn, frameOnBoard, isRoomy } from "./framing.ts";
import { guideColours, paintCross, paintSpawnWindow } from "./guides.ts";
import { crowdOf, type Kill, NUKENIN_PIN, paintKillRange } from "./kill-map.ts";
import { killPicture } from "./kill-picture.ts";
import { type Moment, Moments } from "./moments.ts";
import { invited } from "./prompt.ts";
import { BOARD_TEXTS } from "./texts.ts";

export type { Moment };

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

const selectionOf = (pin: string): Selection => (pin === NUKENIN_PIN ? "nukenin" : Number(pin));

export class Board {
  readonly #session: HuntSession;
  readonly #editor: PartyEditor;
  readonly #canvas: MapCanvas;
  readonly #moments: Moments;
  /** The scene that the camera last framed, and who was selected where at the last redraw. */
  #scene = "";
  #selected = "";
  #death: Cell | undefined;

  constructor(editor: PartyEditor) {
    const { session } = editor;
    this.#session = session;
    this.#editor = editor;
    this.#moments = new Moments(session);
    this.#canvas = new MapCanvas(session.host, {
      home: (camera) => frameOnBoard(camera, editor.target.death, session.facts.rules.share.range),
      tap: (cell) => {
        if (this.#moments.hidesScene) this.#moments.stop();
        else if (editor.chosen !== undefined) editor.place(editor.chosen, cell);
      },
      selectPin: (id) => {
        this.#moments.stop();
        editor.select(selectionOf(id));
      },
      movePin: (id, cell, gesture) => editor.move(selectionOf(id), cell, gesture),
    });
  }

  render({ banners, spawn, isDefeated, moment, poster }: BoardExtras): TemplateResult {
    const [session, editor] = [this.#session, this.#editor];
    const { host, maps } = session;
    const { camera } = this.#canvas;
    const text = BOARD_TEXTS[host.lang];
    const kill = { target: editor.target, rows: editor.rows };
    const { rank, death } = kill.target;
    this.#moments.follow(moment);
    const { width, height, source } = maps.atlas.info(death.map);
    this.#follow(spawn);
    this.#canvas.settle(width, height);
    const marks = { selected: editor.chosen, invited: invited(editor)?.index, isDefeated };
    const crowd = { ...crowdOf(host.lang, camera, kill, marks), covered: coveredOn(camera, Boolean(poster)) };
    const stage = { camera, kill, crowd, spawn: spawn ?? death };
    const banner = (announcement: string): TemplateResult =>
      html`<p class="banner">
        <span lang="pt-BR">${announcement}</span> <small>${HUNT_TEXTS[host.lang].simulation}</small>
      </p>`;
    const map = this.#canvas.render({
      ...crowd,
      columns: width,
      rows: height,
      label: text.mapLabel(death.map, rank, death.x, death.y),
      layers: [this.#ground(death, spawn)],
      tools: "few",
      overlay: html`${this.#moments.render(stage)}
          <div class="banners">${banners.map(banner)}</div>
          ${poster ? html`<div class="map-poster">${poster}</div>` : nothing} ${mapNote(session, death.map)}`,
      describe: ({ x, y }) =>
        `${x}, ${y}${source === "file" && !maps.atlas.walkable(death.map, x, y) ? ` · ${text.blocked}` : ""}`,
    });
    return html`<div class="kill-board ${isRoomy(camera) ? "roomy" : ""}">${map}</div>`;
  }

  rendered(): void {
    this.#canvas.rendered();
    this.#moments.rendered(this.#canvas.camera, this.#editor.target.death.map);
  }

  /** Of the kill on show, unless another is given. */
  picture(kill: Kill = this.#editor): HTMLCanvasElement {
    return killPicture(this.#session, kill);
  }

  destroy(): void {
    this.#canvas.destroy();
  }

  /** One layer, since without a graphics card each canvas is copied anew in every frame of a drag. */
  #ground(death: Place, spawn: Cell | undefined): Layer {
    const { host, facts } = this.#session;
    const terrain = terrainLayer(this.#session, death.map);
    const colour = guideColours(host.dark).window;
    return {
      key: JSON.stringify([terrain.key, death, spawn, facts.rules.spawn, facts.rules.share]),
      paint(context, camera) {
        terrain.paint(context, camera);
        // From close by, one side of the window is a stray line that says nothing.
        if (facts.rules.spawn.spread * camera.scale < camera.height)
          paintSpawnWindow(context, camera, facts.rules.spawn, colour);
        paintKillRange(context, camera, host, facts, death);
        if (spawn) paintCross(context, camera, spawn, colour);
      },
    };
  }

  /** The camera goes to a new scene, and after whoever is selected or moved out of sight. */
  #follow(spawn: Cell | undefined): void {
    const editor = this.#editor;
    const { camera, isDragging } = this.#canvas;
    const { death } = editor.target;
    const { range } = this.#session.facts.rules.share;
    const place = editor.placeOf(editor.chosen ?? "nukenin");
    const scene = [death.map, spawn?.x, spawn?.y, range].join();
    const selected = [editor.chosen, place.map, place.x, place.y, death.x, death.y].join();
    const isLost = place.map === death.map && !camera.sees(place, 20);
    if (scene !== this.#scene) this.#canvas.aimNow();
    else if (selected !== this.#selected && !isDragging && (isLost || this.#hasJumped(death)))
      this.#canvas.aimNow(() =>
        frameOnBoard(camera, death, range, place.map === death.map ? place : undefined),
      );
    [this.#scene, this.#selected, this.#death] = [scene, selected, death];
  }

  #hasJumped(death: Cell): boolean {
    const hasMoved = death.x !== this.#death?.x || death.y !== this.#death.y;
    return hasMoved && !this.#canvas.camera.sees(death, 60);
  }
}
