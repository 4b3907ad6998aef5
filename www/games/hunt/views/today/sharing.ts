// Passing the diary to guildmates, and out to a spreadsheet.

import { html, type TemplateResult } from "lit-html";
import type { Sighting } from "#engine/hunt/bingo_book.js";
import { button, fileButton } from "../../../../kit/controls.ts";
import { formatHour } from "../../../../kit/format.ts";
import { toCsv } from "../../../../kit/markup.ts";
import { copyText, download, selectAll } from "../../../../kit/transfer.ts";
import { toFile, weekLink } from "../../features/diary/exchange.ts";
import { dayName, isoDate } from "../../features/diary/server-clock.ts";
import { DIARY_TEXTS } from "../../features/diary/texts.ts";
import { takeFiles } from "./intake.ts";
import type { TodayModel } from "./model.ts";

/** Without it Excel reads UTF-8 as ANSI. */
const BOM = "\ufeff";

function csvOf(model: TodayModel): string {
  const { host, text, diary, report } = model;
  const words = DIARY_TEXTS[host.lang];
  const causes = new Map(
    report.conflicts.flatMap(({ sightings, cause }) => sightings.map((index) => [index, cause])),
  );
  const row = (sighting: Sighting, index: number): (string | number)[] => {
    const cause = causes.get(index);
    const spawn = sighting.kind === "spawn" ? sighting : undefined;
    return [
      isoDate(sighting.at),
      formatHour(sighting.at),
      spawn?.forced ? text.otherKinds.spawn : words.kinds[sighting.kind],
      sighting.kind === "defeat" ? sighting.rank : model.diary.ranksOf(sighting).join("/"),
      spawn?.map ?? "",
      sighting.kind === "count" ? sighting.pity : "",
      cause ? words.causes[cause][0] : "",
    ];
  };
  return BOM + toCsv({ head: text.csvHead, rows: diary.sightings.map(row) }, host.lang);
}

export async function shareWeek(model: TodayModel): Promise<void> {
  const { host, diary, now } = model;
  const { link, from, winsFrom } = await weekLink(host.site, diary.book, now);
  const lacksWins = diary.book.wins.some(({ at }) => at >= from && at < (winsFrom ?? Infinity));
  const content = (): TemplateResult => {
    const { text } = model;
    const count = diary.sightings.filter(({ at }) => at >= from).length;
    const press = (): Promise<void> => copyText(host, link);
    return html`<p>${text.linkHolds(count, dayName(host.lang, from, now))} ${lacksWins ? text.linkLacksWins : ""}</p>
      <input type="text" readonly data-field="link" aria-label=${text.weekLink} .value=${link} @focus=${selectAll} />
      <div class="row">
        ${button(host, { name: "copy-link", label: text.copyLink, icon: "copy", kind: "primary", press })}
      </div>`;
  };
  host.dialog({ title: model.text.weekLink, content });
}

const fileName = ({ text, now }: TodayModel): string => `${text.fileName}-${isoDate(now)}`;

export const saveDiary = (model: TodayModel): void =>
  download(toFile(model.diary.book), `${fileName(model)}.json`, "application/json");

export function sharingTools(model: TodayModel): TemplateResult {
  const { host, text, diary } = model;
  const disabled = diary.sightings.length === 0;
  const share = (): Promise<void> => shareWeek(model).catch(host.fail);
  const save = (): void => saveDiary(model);
  const table = (): void => download(csvOf(model), `${fileName(model)}.csv`, "text/csv");
  const take = (files: File[]): Promise<void> => takeFiles(model, files).catch(host.fail);
  const clear = (): void => diary.clear();
  return html`<p class="hint">${text.sharingIntro}</p>
    <div class="pairs">
      ${button(host, { name: "week-link", label: text.weekLink, icon: "share", disabled, press: share })}
      ${fileButton(text.openFile, take, { name: "diary-file", multiple: true })}
      ${button(host, { name: "save-diary", label: text.saveFile, icon: "save", disabled, press: save })}
      ${button(host, { name: "save-csv", label: text.saveCsv, icon: "save", disabled, press: table })}
    </div>
    <div class="row">
      ${button(host, { name: "clear-diary", label: text.clear, icon: "trash", kind: "quiet", disabled, press: clear })}
    </div>`;
}
