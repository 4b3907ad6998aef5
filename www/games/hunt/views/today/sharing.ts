// Passing the diary to guildmates, and out to a spreadsheet.

import { html, type TemplateResult } from "lit-html";
import type { Sighting } from "#engine/hunt/bingo_book.js";
import { button, fileButton } from "../../../../kit/controls.ts";
import { formatHour } from "../../../../kit/format.ts";
import { bothFrom } from "../../../../kit/language.ts";
import { toCsv } from "../../../../kit/markup.ts";
import { copyText, download, selectAll } from "../../../../kit/transfer.ts";
import { toFile, weekLink } from "../../features/diary/exchange.ts";
import { dayName, isoDate } from "../../features/diary/server-clock.ts";
import { takeFiles } from "./intake.ts";
import type { TodayModel } from "./model.ts";
import { TODAY_TEXTS } from "./texts.ts";

/** Without it Excel reads UTF-8 as ANSI. */
const BOM = "\ufeff";

function csvOf(model: TodayModel): string {
  const { host, text, diary, report } = model;
  const causes = new Map(
    report.conflicts.flatMap(({ sightings, cause }) => sightings.map((index) => [index, cause])),
  );
  const row = (sighting: Sighting, index: number): (string | number)[] => {
    const cause = causes.get(index);
    const spawn = sighting.kind === "spawn" ? sighting : undefined;
    return [
      isoDate(sighting.at),
      formatHour(sighting.at),
      spawn?.forced ? text.otherKinds.spawn : text.kinds[sighting.kind],
      sighting.kind === "defeat" ? sighting.rank : model.ranksOf(sighting).join("/"),
      spawn?.map ?? "",
      sighting.kind === "count" ? sighting.pity : "",
      cause ? text.causes[cause][0] : "",
    ];
  };
  return BOM + toCsv({ head: text.csvHead, rows: diary.sightings.map(row) }, host.lang);
}

export async function shareWeek(model: TodayModel): Promise<void> {
  const { host, diary, now } = model;
  const { link, from } = await weekLink(host.site, diary.sightings, now);
  const content = (): TemplateResult => {
    const { text } = model;
    const count = diary.sightings.filter(({ at }) => at >= from).length;
    const press = (): Promise<void> => copyText(host, link);
    return html`<p>${text.linkHolds(count, dayName(host.lang, from, now))}</p>
      <input type="text" readonly data-field="link" aria-label=${text.weekLink} .value=${link} @focus=${selectAll} />
      <div class="row">
        ${button(host, { name: "copy-link", label: text.copyLink, icon: "copy", kind: "primary", press })}
      </div>`;
  };
  host.dialog({ title: model.text.weekLink, content });
}

export function sharingTools(model: TodayModel): TemplateResult {
  const { host, text, diary, now } = model;
  const disabled = diary.sightings.length === 0;
  const name = `${text.fileName}-${isoDate(now)}`;
  const share = (): Promise<void> => shareWeek(model).catch(host.fail);
  const save = (): void => download(toFile(diary.sightings), `${name}.json`, "application/json");
  const table = (): void => download(csvOf(model), `${name}.csv`, "text/csv");
  const take = (files: File[]): Promise<void> => takeFiles(model, files).catch(host.fail);
  const clear = (): void =>
    diary.change(
      bothFrom(TODAY_TEXTS, (say) => say.cleared),
      { removed: diary.sightings },
      { offer: true },
    );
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
