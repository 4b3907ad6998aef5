// Paints what stands on the floor, and what the last action did.
import type { CastleCell, CastleCreature, CastleEvent, CastleSeenSpike } from "#engine/castle/bingo_book.js";
import type { Camera } from "../../../../kit/canvas/camera.ts";
import { colorOf, paintToken } from "../art.ts";
import type { Driver } from "./driver.ts";
import { clearOf, type Label, labelSide } from "./label-side.ts";

const DANGER = "#e0301e";
const GOLD = "#ffcf4d";
const NUMBER_HEIGHT = 0.56;
const WOUNDS: CastleEvent["kind"][] = ["attack", "suffered", "snared", "dart", "spikes", "wrongRune"];

export class FigurePainter {
  readonly #context: CanvasRenderingContext2D;
  readonly #camera: Camera;
  readonly #size: number;

  constructor(context: CanvasRenderingContext2D, camera: Camera) {
    this.#context = context;
    this.#camera = camera;
    this.#size = camera.scale;
  }

  paint(driver: Driver): void {
    const { view } = driver;
    const [context, size] = [this.#context, this.#size];
    for (const spike of view.spikes) this.#spike(spike);
    for (const cell of view.doomed) this.#hatch(cell);
    for (const { at, owner } of view.traps) this.#trap(at, owner === 0);
    for (const { at, item } of view.loot) paintToken(context, item, this.#centre(at), size * 0.7);
    for (const { at, relic, sealed } of view.shrines) {
      this.#ring(at, 0.62, sealed ? colorOf("lich") : GOLD, sealed);
      paintToken(context, relic, this.#centre(at), Math.max(14, size));
    }
    for (const at of view.foreseen) this.#ring(at, 0.22, DANGER);
    for (const event of driver.events) this.#shot(event);
    for (const enemy of view.enemies) this.#creature(enemy, driver.position(enemy), enemy.id === view.target);
    this.#creature(view.hero, driver.position(view.hero), false);
    for (const { at, state } of view.spikes)
      if (state === "rising") this.#label("!", at, 0, -0.05, GOLD, 0.7);
    this.#numbers(driver);
  }

  #centre({ x, y }: CastleCell): [number, number] {
    return [this.#camera.left(x + 0.5), this.#camera.top(y - 0.5)];
  }

  /** Draws with the cell as a unit square. */
  #inCell(cell: CastleCell, draw: (context: CanvasRenderingContext2D) => void): void {
    const context = this.#context;
    context.save();
    context.translate(this.#camera.left(cell.x), this.#camera.top(cell.y));
    context.scale(this.#size, this.#size);
    context.beginPath();
    draw(context);
    context.restore();
  }

  #ring(cell: CastleCell, radius: number, strokeStyle: string, dashed = false): void {
    this.#inCell(cell, (context) => {
      Object.assign(context, { strokeStyle, lineWidth: 0.11 });
      context.setLineDash(dashed ? [0.2, 0.125] : []);
      context.arc(0.5, 0.5, radius, 0, 2 * Math.PI);
      context.stroke();
    });
  }

  #hatch(cell: CastleCell): void {
    this.#inCell(cell, (context) => {
      Object.assign(context, { fillStyle: `${DANGER}50`, strokeStyle: DANGER, lineWidth: 0.07 });
      context.fillRect(0, 0, 1, 1);
      context.stroke(new Path2D("M0 .5L.5 0M0 1L1 0M.5 1L1 .5"));
    });
  }

  #trap(at: CastleCell, isOwn: boolean): void {
    this.#inCell(at, (context) => {
      context.fillStyle = isOwn ? colorOf("archer") : "#2b2118";
      context.fillRect(0.14, 0.14, 0.72, 0.72);
      Object.assign(context, { strokeStyle: GOLD, lineWidth: 0.08, lineJoin: "round" });
      context.stroke(
        new Path2D(isOwn ? "M.24 .62l.13 -.26l.13 .26l.13 -.26l.13 .26" : "M.3 .3L.7 .7M.7 .3L.3 .7"),
      );
    });
  }

  #spike({ at, state }: CastleSeenSpike): void {
    this.#inCell(at, (context) => {
      context.fillStyle = state === "rising" ? "#a3320f" : "#4a4640";
      context.fillRect(0.05, 0.05, 0.9, 0.9);
      context.fillStyle = state === "up" ? "#f2f4f7" : "#15120f";
      const shape = state === "up" ? "l.15 -.42l.15 .42z" : "m.07 -.18h.16v.14h-.16z";
      context.fill(
        new Path2D(["M.13 .46", "M.57 .46", "M.13 .9", "M.57 .9"].map((from) => from + shape).join("")),
      );
    });
  }

  #creature(creature: CastleCreature, at: CastleCell, isTarget: boolean): void {
    const isHero = creature.id === 0;
    if (isTarget) this.#ring(at, 0.58, "#f08a00");
    const color = creature.hp > 0 ? colorOf(creature.kind) : colorOf("bowl");
    paintToken(
      this.#context,
      creature.kind,
      this.#centre(at),
      Math.max(isHero ? 14 : 8, this.#size * 0.96),
      color,
    );
    if (creature.hp < creature.stats.hp) {
      this.#inCell(at, (context) => {
        context.fillStyle = "#1c1512";
        context.fillRect(0.02, 0.88, 0.96, 0.19);
        context.fillStyle = isHero ? "#5fd07c" : "#ff6a50";
        context.fillRect(0.06, 0.92, (0.88 * creature.hp) / creature.stats.hp, 0.11);
      });
    }
    if (!isHero && !creature.alert) this.#label("z", at, 0.42, -0.42, "#cfe4ff", 0.55);
  }

  #shot({ from, at, id }: CastleEvent): void {
    if (!from) return;
    const context = this.#context;
    context.save();
    Object.assign(context, { strokeStyle: id === 0 ? "#f08a00" : DANGER, lineWidth: 2 });
    context.setLineDash(id === 0 ? [] : [5, 4]);
    context.beginPath();
    context.moveTo(...this.#centre(from));
    context.lineTo(...this.#centre(at));
    context.stroke();
    context.restore();
  }

  /** Each wound and cure over its cell, until the next action. */
  #numbers({ events, progress, view }: Driver): void {
    const placed: Label[] = [];
    const figures = [view.hero, ...view.enemies].map(({ at }) => at);
    for (const { kind, at, amount, steps, id } of events) {
      if (kind === "died") this.#label("×", at, 0, 0, "#ffffff", 0.9);
      if (kind !== "healed" && !WOUNDS.includes(kind)) continue;
      const isCritical = steps?.at(-1)?.rule === "critical";
      const text = kind === "healed" ? `+${amount}` : `${amount ? "−" : ""}${amount}${isCritical ? "!" : ""}`;
      const color = kind === "healed" ? "#8dffa9" : isCritical ? GOLD : "#ffffff";
      // An attack is told by who made it, and any other wound by who took it.
      const isHeros = kind === "attack" ? id !== 0 : id === 0;
      const cell = isHeros ? view.hero.at : at;
      const side = labelSide(cell, view.hero.at, figures);
      const [right, up] = side;
      const resting = { x: cell.x + right * 1.05, y: cell.y + up * 0.75, ...this.#roomFor(text) };
      const label = clearOf(placed, resting, side);
      placed.push(label);
      const rise = 0.3 * (1 - progress);
      this.#label(text, label, -right * rise, up * rise, color, NUMBER_HEIGHT);
    }
  }

  #fontPx(height: number): number {
    return Math.max(9, this.#size * height);
  }

  #setFont(height: number): void {
    this.#context.font = `800 ${this.#fontPx(height)}px system-ui, sans-serif`;
  }

  /** In cells. Two numbers on one line keep a character's height between them. */
  #roomFor(text: string): { width: number; height: number } {
    this.#setFont(NUMBER_HEIGHT);
    const em = this.#fontPx(NUMBER_HEIGHT);
    return {
      width: (this.#context.measureText(text).width + em) / this.#size,
      height: (em + 1) / this.#size,
    };
  }

  #label(
    text: string,
    cell: CastleCell,
    right: number,
    down: number,
    fillStyle: string,
    height: number,
  ): void {
    const context = this.#context;
    const [left, top] = this.#centre({ x: cell.x + right, y: cell.y - down });
    this.#setFont(height);
    Object.assign(context, { fillStyle, strokeStyle: "#1c1512", lineWidth: 3.5, lineJoin: "round" });
    Object.assign(context, { textAlign: "center", textBaseline: "middle" });
    context.strokeText(text, left, top);
    context.fillText(text, left, top);
  }
}
