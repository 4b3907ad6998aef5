// The map with the Nukenin, its range and the party on it.
import { html, nothing, type TemplateResult } from "lit-html";

import type { Camera, Cell } from "../../../kit/canvas/camera.ts";
import { type Layer, MapCanvas, type Pin } from "../../../kit/canvas/map-canvas.ts";
import { formatNumber } from "../../../kit/format.ts";
import type { PartyEditor, Selection } from "../party/editor.ts";
import { reasonOf } from "../party/reason.ts";
import { PARTY_TEXTS } from "../party/texts.ts";
import type { HuntSession } from "../session.ts";
import { terrainLayer } from "../terrain/layer.ts";
import { mapNote, STAND_IN } from "../terrain/stand-in-note.ts";
import { HUNT_TEXTS } from "../texts.ts";
import { guideColours, paintCross, paintRange, paintSpawnWindow } from "./guides.ts";
import { type Marker, paintMarkers } from "./picture.ts";

export interface FieldExtras {
  banners: string[];
  /** Where the living Nukenin spawned. */
  spawn?: Cell | undefined;
  isDefeated?: boolean;
}

const selectionOf = (pin: string): Selection => (pin === "nukenin" ? pin : Number(pin));

export class Field {
  readonly #session: HuntSession;
  readonly #editor: PartyEditor;
  readonly #canvas: MapCanvas;
  /** What the camera last centred on. */
  #subject = "";

  constructor(session: HuntSession, editor: PartyEditor) {
    this.#session = session;
    this.#editor = editor;
    this.#canvas = new MapCanvas(session.host, {
      home: (camera) =>
        camera.centre(editor.target.death, Math.max(10, session.facts.rules.share.range * 1.55)),
      tap: (cell) => editor.place(editor.selected, { ...cell, map: editor.target.death.map }),
      selectPin: (id) => editor.select(selectionOf(id)),
      movePin: (id, cell, gesture) => editor.place(selectionOf(id), cell, gesture),
    });
  }

  render({ banners, spawn, isDefeated }: FieldExtras): TemplateResult {
    const session = this.#session;
    const { host, maps, facts } = session;
    const text = PARTY_TEXTS[host.lang];
    const { rank, death } = this.#editor.target;
    const subject = [death.map, spawn?.x, spawn?.y, facts.rules.share.range].join();
    if (subject !== this.#subject && !(isDefeated && this.#subject.startsWith(`${death.map},`))) {
      this.#subject = subject;
      this.#canvas.aimNow();
    }
    const { width, height, source } = maps.atlas.info(death.map);
    const colours = guideColours(host.dark);
    const guides: Layer = {
      key: JSON.stringify([death, spawn, facts.rules.spawn, facts.rules.share]),
      paint(context, camera) {
        paintSpawnWindow(context, camera, facts.rules.spawn, colours.window);
        paintRange(context, camera, death, facts.rangeOutline, colours.range);
        if (spawn) paintCross(context, camera, spawn, colours.window);
      },
    };
    const nukenin: Pin = {
      ...death,
      id: "nukenin",
      label: `${rank}: ${text.deathCell}, ${death.x}, ${death.y}`,
      className: `nukenin rank-${rank} ${isDefeated ? "defeated" : ""} ${this.#editor.selected === "nukenin" ? "selected" : ""}`,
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
        ${mapNote(session, death.map)}`,
      describe: ({ x, y }) =>
        `${x}, ${y}${source === "file" && !maps.atlas.walkable(death.map, x, y) ? ` · ${text.blocked}` : ""}`,
    });
  }

  legend(hasSpawn: boolean): TemplateResult {
    const text = PARTY_TEXTS[this.#session.host.lang];
    return html`<p class="legend hint">
      <span class="key-range">${text.range}</span><span class="key-window">${text.window}</span>
      ${hasSpawn ? html`<span class="key-spawn">${text.spawnCell}</span>` : nothing}
    </p>`;
  }

  rendered(): void {
    this.#canvas.rendered();
  }

  picture(): HTMLCanvasElement {
    const { host, maps, facts } = this.#session;
    const text = HUNT_TEXTS[host.lang];
    const { rank, death } = this.#editor.target;
    const members = this.#onMap().map(({ member, share, index }): Marker => {
      const caption = `${member.name} · ${formatNumber(host.lang, share.certificates)}`;
      return {
        ...member,
        symbol: String(index + 1),
        caption,
        colour: share.status === "paid" ? "#22633a" : "#6b6257",
      };
    });
    const markers = [{ ...death, symbol: rank, caption: "Nukenin", colour: "#a82a1e" }, ...members];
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

  #memberPins(): Pin[] {
    const { lang } = this.#session.host;
    return this.#onMap().map((row) => {
      const { member, share, index } = row;
      return {
        ...member,
        id: String(index),
        label: `${index + 1} ${member.name}, ${member.x}, ${member.y}: ${reasonOf(lang, row)}`,
        className: `member ${share.status} ${this.#editor.selected === index ? "selected" : ""}`,
        content: html`<b class="badge">${index + 1}</b
          ><span class="tag"
            ><bdi>${member.name}</bdi><i>${formatNumber(lang, share.certificates)}</i></span
          >`,
      };
    });
  }
}
