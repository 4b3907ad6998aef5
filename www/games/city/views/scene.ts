// Paints the street, the players and every enemy. A figure is filled as high as its HP.
import type { CitySetup, CityStatus } from "../engine.ts";
import { colourOf, enemyFigure, PLAYER_FIGURE } from "./figures.ts";
import { type Box, formation, scatter } from "./formation.ts";

interface Sheet {
  pen: CanvasRenderingContext2D;
  width: number;
  height: number;
  horizon: number;
  colour(variable: string): string;
}

const FIGURE_BOX = 112;

function paintSkyline({ pen, width, horizon, colour }: Sheet, layer: "far" | "near"): void {
  const isNear = layer === "near";
  const unit = horizon / 16;
  for (let x = -unit, seed = isNear ? 40 : 7; x < width; seed++) {
    const wide = unit * (4 + Math.floor(scatter(seed) * 3) * 1.5);
    const tall = horizon * (isNear ? 0.2 + scatter(seed + 0.3) * 0.38 : 0.42 + scatter(seed + 0.3) * 0.42);
    const dome = scatter(seed + 0.6) > 0.6 ? wide / 2 : 0;
    pen.fillStyle = colour(`--${layer}-roofs`);
    pen.beginPath();
    pen.roundRect(x, horizon - tall, wide, tall + 1, [dome, dome, 0, 0]);
    pen.fill();
    pen.fillStyle = colour("--windows");
    for (let y = horizon - tall + unit + dome * 0.6; isNear && y < horizon - unit * 1.5; y += unit * 1.7) {
      for (let pane = x + unit * 0.9; pane < x + wide - unit; pane += unit * 1.5) {
        if (scatter(seed + pane * y) > 0.45) pen.fillRect(pane, y, unit * 0.7, unit * 0.8);
      }
    }
    x += wide + unit * scatter(seed + 0.9) * (isNear ? 2.5 : 0.8);
  }
}

function paintStreet(sheet: Sheet): void {
  const { pen, width, height, horizon, colour } = sheet;
  const sky = pen.createLinearGradient(0, 0, 0, horizon);
  sky.addColorStop(0, colour("--sky"));
  sky.addColorStop(1, colour("--haze"));
  pen.fillStyle = sky;
  pen.fillRect(0, 0, width, horizon);
  pen.fillStyle = colour("--sun");
  pen.beginPath();
  pen.arc(width * 0.56, horizon * 0.42, horizon * 0.3, 0, 2 * Math.PI);
  pen.fill();
  paintSkyline(sheet, "far");
  paintSkyline(sheet, "near");
  pen.fillStyle = colour("--street");
  pen.fillRect(0, horizon, width, height - horizon);
}

/** Drawn once and stamped, so that a crowd of thousands costs little. `health` 0 lies on the ground. */
function stampOf(
  sheet: Sheet,
  figure: string,
  tint: string,
  size: number,
  health: number,
): (x: number, y: number) => void {
  const side = Math.ceil((size * FIGURE_BOX) / 100);
  const stamp = Object.assign(document.createElement("canvas"), { width: side, height: side });
  const pen = stamp.getContext("2d") as CanvasRenderingContext2D;
  const path = new Path2D(figure);
  pen.scale(side / FIGURE_BOX, side / FIGURE_BOX);
  pen.translate(FIGURE_BOX / 2, FIGURE_BOX - 6);
  pen.fillStyle = tint;
  if (health === 0) {
    pen.globalAlpha = 0.25;
    pen.transform(0, 0.28, -0.7, 0, -35, -5);
    pen.fill(path);
  } else {
    Object.assign(pen, {
      strokeStyle: sheet.colour("--outline"),
      lineJoin: "round",
      lineWidth: Math.min(9, 3 + 130 / size),
    });
    pen.stroke(path);
    pen.clip(path);
    pen.fillStyle = sheet.colour("--drained");
    pen.fillRect(-50, -100, 100, 100);
    pen.fillStyle = tint;
    pen.fillRect(-50, -100 * health, 100, 100);
  }
  return (x, y) => sheet.pen.drawImage(stamp, Math.round(x - side / 2), Math.round(y - side * 0.95));
}

function paintPlayers(sheet: Sheet, setup: CitySetup, status: CityStatus): void {
  const { width, height, horizon } = sheet;
  const size = Math.min(height * 0.38, width * 0.16);
  for (const [index, { hp }] of setup.players.entries()) {
    const place = (index + 1) / (setup.players.length + 1);
    const tint = sheet.colour(colourOf(setup, { side: "players", index }));
    const stamp = stampOf(sheet, PLAYER_FIGURE, tint, size, (status.players[index]?.hp ?? 0) / hp);
    stamp(width * (0.29 - place * 0.3), horizon + (height - horizon) * (0.2 + place * 0.9));
  }
}

function paintGroups(sheet: Sheet, setup: CitySetup, status: CityStatus): void {
  const { width, height, horizon } = sheet;
  const weightOf = (count: number): number => 3 + Math.sqrt(count);
  const total = setup.enemies.reduce((sum, { count }) => sum + weightOf(count), 0);
  const depth = height - horizon;
  let left = width * 0.33;
  for (const [index, group] of setup.enemies.entries()) {
    const box: Box = {
      left,
      top: horizon + depth * 0.1,
      width: (width * 0.65 * weightOf(group.count)) / total,
      height: depth * 0.87,
    };
    left += box.width;
    const { fallen = 0, frontHp = 0, hp = 0 } = status.enemies[index] ?? {};
    const { spots, room } = formation(group.count, box);
    const size = Math.min(height * 0.36, Math.max(room * 1.45, 6));
    const tint = sheet.colour(colourOf(setup, { side: "enemies", index }));
    const [dead, front, rest] = [0, frontHp, hp].map((left) =>
      stampOf(sheet, enemyFigure(group.enemy), tint, size, left / group.hp),
    );
    for (const { x, y, fate } of spots) if (fate < fallen) dead?.(x, y);
    for (const { x, y, fate } of spots) if (fate >= fallen) (fate === fallen ? front : rest)?.(x, y);
  }
}

export function paintScene(canvas: HTMLCanvasElement, setup: CitySetup, status: CityStatus): void {
  const density = Math.min(devicePixelRatio, 3);
  const [width, height] = [
    Math.round(canvas.clientWidth * density),
    Math.round(canvas.clientHeight * density),
  ];
  const pen = canvas.getContext("2d");
  if (!pen || width === 0 || height === 0) return;
  Object.assign(canvas, { width, height });
  const style = getComputedStyle(canvas);
  const sheet = {
    pen,
    width,
    height,
    horizon: Math.round(height * 0.38),
    colour: (name: string) => style.getPropertyValue(name),
  };
  paintStreet(sheet);
  paintGroups(sheet, setup, status);
  paintPlayers(sheet, setup, status);
}
