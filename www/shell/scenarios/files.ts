// Sends each file that the player brings to whoever reads it.
import { folderOf } from "../../kit/dropped.ts";
import { refusalFrom } from "../../kit/refusal.ts";
import { readTextFile } from "../../kit/transfer.ts";
import { fromFile, MAX_NAME_LENGTH, parseFile, SCENARIO_FORMAT } from "../scenario.ts";
import type { Work } from "../work.ts";
import { BACKUP_FORMAT, importBackup, MAX_BACKUP_MEGABYTES } from "./backup.ts";
import { LIST_TEXTS } from "./texts.ts";

/** Only what starts as JSON is read further, so that a map of gigabytes never is. */
async function formatOf(file: File): Promise<string | undefined> {
  if (folderOf(file)) return undefined;
  const start = await readTextFile(new File([file.slice(0, 256)], file.name));
  if (!/^\s*\{\s*"/.test(start)) return undefined;
  const text = await readTextFile(file, MAX_BACKUP_MEGABYTES);
  // Not parsed, because a file that is cut short is still ours to refuse.
  return [BACKUP_FORMAT, SCENARIO_FORMAT].find((format) => RegExp(`"format"\\s*:\\s*"${format}"`).test(text));
}

/** Opens a scenario, or imports a backup. */
export async function openOwnFile(work: Work, file: File): Promise<void> {
  const { widget } = work;
  if ((await formatOf(file)) === BACKUP_FORMAT) {
    await importBackup(work, parseFile(await readTextFile(file, MAX_BACKUP_MEGABYTES)));
    return;
  }
  const scenario = fromFile(await readTextFile(file), widget.catalog.views);
  const name = scenario.name || file.name.replace(/\.\w+$/, "").slice(0, MAX_NAME_LENGTH) || undefined;
  widget.notices.show(undefined);
  await work.openFile({ ...scenario, name });
  widget.dialog(undefined);
  // What the opening had to report, such as a damaged map, matters more.
  if (!widget.notices.isShowing) widget.notify(LIST_TEXTS[widget.lang].opened);
}

/** Scenarios and backups are the shell's. The view on show has its pick of the rest, and then its game. */
export async function routeFiles(work: Work, files: File[]): Promise<void> {
  const formats = await Promise.all(files.map(formatOf));
  const own = files.filter((_, index) => formats[index]);
  for (const file of own) await openOwnFile(work, file);
  const [left] = work.widget.offerFiles(files.filter((file) => !own.includes(file)));
  if (left) throw refusalFrom(LIST_TEXTS, (text) => text.unknownFile(left.name));
}
