// The split as one picture: the map above the table, on paper whatever the page's theme.
import { prepare } from "../../../../kit/canvas/map-canvas.ts";
import { formatNumber } from "../../../../kit/format.ts";
import type { PartyEditor } from "./editor.ts";
import { reasonOf, rewardOf } from "./reason.ts";
import { PARTY_TEXTS } from "./texts.ts";
import { smallPrint } from "./verdict-words.ts";

const WIDTH = 480;
const MARGIN = 16;
const HEAD = 66;
const ROW = 38;
const SMALL_LINE = 16;
const COLOURS = { paper: "#fbf6e9", ink: "#2b2118", muted: "#665642", line: "#d9caa8", bad: "#a82a1e" };

export function verdictPicture(editor: PartyEditor, map: HTMLCanvasElement): HTMLCanvasElement {
  const { host, facts } = editor.session;
  const { lang } = host;
  const { rows, target } = editor;
  const notes = smallPrint(editor);
  const inner = WIDTH - 2 * MARGIN;
  const mapHeight = Math.round((inner * map.height) / map.width);
  const tableTop = HEAD + mapHeight + 26;
  const notesTop = tableTop + rows.length * ROW + 20;
  const height = notesTop + notes.length * SMALL_LINE;
  const canvas = document.createElement("canvas");
  const context = prepare(canvas, { width: WIDTH, height }, 2);
  /** A negative `room` ends the text at `left` instead of starting it there. */
  const write = (
    text: string,
    left: number,
    top: number,
    font: string,
    colour: string,
    room = inner,
  ): void => {
    const family = font.endsWith("serif") ? "" : " system-ui, sans-serif";
    Object.assign(context, {
      font: font + family,
      fillStyle: colour,
      textAlign: room < 0 ? "right" : "left",
    });
    context.fillText(text, left, top, Math.abs(room));
  };
  const [right, middle] = [WIDTH - MARGIN, WIDTH - MARGIN - 100];

  context.fillStyle = COLOURS.paper;
  context.fillRect(0, 0, WIDTH, height);
  const { map: name, x, y } = target.death;
  write(PARTY_TEXTS[lang].heading(target.rank), MARGIN, 32, "bold 22px Georgia, serif", COLOURS.bad);
  const reward = rewardOf(lang, facts.rules.ranks[target.rank]);
  write(`${reward} · ${name} (${x}, ${y})`, MARGIN, 54, "14px", COLOURS.ink);
  context.drawImage(map, MARGIN, HEAD, inner, mapHeight);
  write(PARTY_TEXTS[lang].certificatesShort, middle, tableTop - 6, "12px", COLOURS.muted, -60);
  write("Zeny", right, tableTop - 6, "12px", COLOURS.muted, -90);
  for (const [place, row] of rows.entries()) {
    const { index, member, share } = row;
    const top = tableTop + place * ROW;
    const colour = share.status === "paid" ? COLOURS.ink : COLOURS.bad;
    context.fillStyle = COLOURS.line;
    context.fillRect(MARGIN, top, inner, 1);
    write(`${index + 1}. ${member.name}`, MARGIN, top + 17, "bold 14px", colour, 280);
    write(`${member.x}, ${member.y} · ${reasonOf(lang, row)}`, MARGIN, top + 32, "12px", COLOURS.muted, 290);
    write(formatNumber(lang, share.certificates), middle, top + 25, "bold 17px", colour, -54);
    write(formatNumber(lang, share.zeny), right, top + 25, "14px", colour, -90);
  }
  for (const [line, note] of notes.entries())
    write(note, MARGIN, notesTop + line * SMALL_LINE, "11px", COLOURS.muted);
  return canvas;
}
