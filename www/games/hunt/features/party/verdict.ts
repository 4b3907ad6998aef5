// The split as chat text or as a picture, to settle an argument.

import { html } from "lit-html";
import { prepare } from "../../../../kit/canvas/map-canvas.ts";
import { button } from "../../../../kit/controls.ts";
import { formatCount, formatNumber } from "../../../../kit/format.ts";
import { escapeChat } from "../../../../kit/markup.ts";
import { refusalFrom } from "../../../../kit/refusal.ts";
import { copyText, download, selectAll } from "../../../../kit/transfer.ts";
import { HUNT_TEXTS } from "../../model/texts.ts";
import type { PartyEditor, Row } from "./editor.ts";
import { amountOf, reasonOf, rewardOf } from "./reason.ts";
import { isPreview, killLine } from "./shares.ts";
import { PARTY_TEXTS } from "./texts.ts";
import styles from "./verdict.css";

/** What a reader needs in order to weigh the figures. */
function smallPrint({ session, rows }: PartyEditor): string[] {
  const { host, facts, state } = session;
  const [text, common] = [PARTY_TEXTS[host.lang], HUNT_TEXTS[host.lang]];
  const { range, metric } = facts.rules.share;
  const lines = [
    !state.solo && text.rangeLine(formatCount(host.lang, range, ...common.cell), text.metrics[metric]),
    rows.some(({ reason }) => reason.extraCertificate || reason.extraZeny) &&
      PARTY_TEXTS[host.lang].remainderNote,
    Object.keys(facts.changes).length > 0 && common.changedNote,
    text.source,
  ];
  return lines.filter((line) => line !== false);
}

function chatText(editor: PartyEditor): string {
  const { lang } = editor.session.host;
  const line = (row: Row): string => {
    const { index, member, share } = row;
    const reason = reasonOf(lang, { ...row, member: { ...member, map: escapeChat(member.map) } });
    return `${index + 1}. ${escapeChat(member.name)} (${member.x}, ${member.y}): ${amountOf(lang, share)} — ${reason}`;
  };
  return [killLine(editor, escapeChat), ...editor.rows.map(line), smallPrint(editor).join(" ")].join("\n");
}

const WIDTH = 480;
const MARGIN = 16;
const HEAD = 66;
const ROW = 38;
const SMALL_LINE = 16;
const COLOURS = { paper: "#fbf6e9", ink: "#2b2118", muted: "#665642", line: "#d9caa8", bad: "#a82a1e" };

function verdictPicture(editor: PartyEditor, map: HTMLCanvasElement): HTMLCanvasElement {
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
  const { heading, preview } = PARTY_TEXTS[lang];
  write(
    `${isPreview(editor) ? `${preview}: ` : ""}${heading(target.rank)}`,
    MARGIN,
    32,
    "bold 22px Georgia, serif",
    COLOURS.bad,
  );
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

export async function open(editor: PartyEditor, map: () => HTMLCanvasElement): Promise<void> {
  const { host } = editor.session;
  const text = PARTY_TEXTS[host.lang];
  const words = chatText(editor);
  const picture = Object.assign(verdictPicture(editor, map()), { role: "img", ariaLabel: text.pictureLabel });
  const png = (await new Promise<Blob | null>((resolve) => picture.toBlob(resolve))) ?? new Blob();
  const copyPicture = async (): Promise<void> => {
    try {
      await navigator.clipboard.write([new ClipboardItem({ "image/png": png })]);
      host.notify(text.copied);
    } catch {
      host.fail(refusalFrom(PARTY_TEXTS, ({ notCopied }) => notCopied));
    }
  };
  const save = (): void => download(png, `bingo-book-${text.file}.png`, "image/png");
  const copy = (): Promise<void> => copyText(host, words);
  host.dialog({
    title: PARTY_TEXTS[host.lang].copyResult,
    styles: [styles],
    content: () =>
      html`<div class="verdict">
        <div class="stack">
          ${button(host, {
            name: "copy-text",
            label: text.copyText,
            icon: "copy",
            kind: "primary",
            press: copy,
          })}
          <textarea
            readonly
            aria-label=${text.asText}
            data-field="verdict"
            .value=${words}
            @focus=${selectAll}
          ></textarea>
        </div>
        <div class="stack">
          <div class="row">
            ${button(host, { name: "copy-picture", label: text.copyPicture, icon: "copy", press: copyPicture })}
            ${button(host, { name: "save-picture", label: text.savePicture, icon: "save", press: save })}
          </div>
          ${picture}
        </div>
      </div>`,
  });
}
