// A kill as any map shows it: the Nukenin, its range and the party. The page, the `payout` part and the
// saved picture all draw from this, so it may use no engine.
import { html } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import type { RulesFacts } from "#engine/hunt/bingo_book.js";
import type { Camera, Cell } from "../../../../kit/canvas/camera.ts";
import type { Crowd, Face, Pin } from "../../../../kit/canvas/pins.ts";
import { formatCount, formatNumber } from "../../../../kit/format.ts";
import type { Lang } from "../../../../kit/language.ts";
import type { Target } from "../../model/state.ts";
import { HUNT_TEXTS } from "../../model/texts.ts";
import type { Row } from "../party/editor.ts";
import { reasonOf } from "../party/reason.ts";
import { figureSvg, hunterFigure, nukeninFigure } from "./figures.ts";
import { hasLargeMarkers, radiiOn } from "./framing.ts";
import { guideColours, paintRange, paintRangeLabel } from "./guides.ts";
import { BOARD_TEXTS } from "./texts.ts";

export interface Kill {
  target: Target;
  rows: Row[];
}

interface Marks {
  /** A member's place in the party, or the Nukenin. */
  selected?: number | "nukenin" | undefined;
  /** The member whom the page asks to have dragged. */
  invited?: number | undefined;
  isDefeated?: boolean | undefined;
}

export const NUKENIN_PIN = "nukenin";
/** As markers.css has it. */
const TAG_FONT = '600 11px -apple-system, "Segoe UI", Roboto, "Liberation Sans", system-ui, sans-serif';
const MAX_NAME_WIDTH = 64;

let ruler: CanvasRenderingContext2D | null = null;

export function textWidth(text: string): number {
  ruler ??= Object.assign(document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D, {
    font: TAG_FONT,
  });
  return Math.ceil(ruler.measureText(text).width);
}

export const onMap = ({ target, rows }: Kill): Row[] =>
  rows.filter(({ member }) => member.map === target.death.map);

const sizeOn = (camera: Camera): string => (hasLargeMarkers(camera) ? "large" : "");

function memberPin(lang: Lang, camera: Camera, row: Row, { selected, invited }: Marks): Pin {
  const { member, share, index } = row;
  const isPaid = share.status === "paid";
  const isLarge = hasLargeMarkers(camera);
  const amount = isLarge ? ` ${formatNumber(lang, share.certificates)} cert.` : "";
  return {
    x: member.x,
    y: member.y,
    id: String(index),
    label: `${index + 1} ${member.name}${amount}, ${member.x}, ${member.y}: ${reasonOf(lang, row)}`,
    className: `member ${share.status} ${invited === index ? "invited" : ""} ${sizeOn(camera)}`,
    radius: radiiOn(camera).member,
    // Whoever is offline may stand on either side of the line.
    side: share.status === "offline" ? undefined : share.status,
    leansOut: share.status === "too-far",
    isSelected: selected === index,
    content: guard([isPaid], () => figureSvg(hunterFigure(isPaid))),
    tag: {
      content: html`<b>${index + 1}</b> <bdi>${member.name}</bdi><i>${amount}</i>`,
      width: 27 + Math.min(MAX_NAME_WIDTH, textWidth(member.name)) + (amount ? textWidth(amount) + 1 : 0),
    },
  };
}

function groupFace(lang: Lang, camera: Camera, pins: Pin[], rows: Row[]): Face {
  const text = BOARD_TEXTS[lang];
  const side = pins[0]?.side ?? "";
  const words = (side === "paid" ? text.paidGroup : text.unpaidGroup)(pins.length);
  const names = pins.map(({ id }) => rows.find(({ index }) => String(index) === id)?.member.name);
  return {
    label: `${words}: ${names.join(", ")}`,
    className: `${side} ${sizeOn(camera)}`,
    content: html`<b class="count" data-count=${pins.length}></b>`,
    tag: { content: html`<span>${words}</span>`, width: 26 + textWidth(words) },
  };
}

/** The Nukenin's pin comes first. */
export function crowdOf(
  lang: Lang,
  camera: Camera,
  kill: Kill,
  marks: Marks,
): Crowd & { pins: [Pin, ...Pin[]] } {
  const { rank, death } = kill.target;
  const nukenin: Pin = {
    x: death.x,
    y: death.y,
    id: NUKENIN_PIN,
    label: `${rank}: ${BOARD_TEXTS[lang].deathCell}, ${death.x}, ${death.y}`,
    className: `nukenin rank-${rank} ${marks.isDefeated ? "defeated" : ""} ${sizeOn(camera)}`,
    radius: radiiOn(camera).nukenin,
    isSelected: marks.selected === "nukenin",
    content: html`${guard([], () => figureSvg(nukeninFigure("currentColor")))}<b>${rank}</b>`,
  };
  return {
    pins: [nukenin, ...onMap(kill).map((row) => memberPin(lang, camera, row, marks))],
    group: (pins) => groupFace(lang, camera, pins, kill.rows),
  };
}

export function paintKillRange(
  context: CanvasRenderingContext2D,
  camera: Camera,
  { lang, dark }: { lang: Lang; dark: boolean },
  facts: Pick<RulesFacts, "rules" | "changes" | "rangeOutline">,
  death: Cell,
): void {
  const text = BOARD_TEXTS[lang];
  const { range, metric } = facts.rules.share;
  const cells = formatCount(lang, range, ...HUNT_TEXTS[lang].cell);
  const label = text.rangeOf(facts.changes.share?.range === undefined ? cells : `${cells} ${text.changed}`);
  const colours = guideColours(dark);
  paintRange(context, camera, death, facts.rangeOutline, colours.range);
  if (metric === "square") paintRangeLabel(context, camera, death, range, label, colours);
}
