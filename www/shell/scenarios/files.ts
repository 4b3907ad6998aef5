// Sends each file that the player brings to whoever reads it.
import { folderOf } from "../../kit/dropped.ts";
import { Refusal, refusalFrom } from "../../kit/refusal.ts";
import { readTextFile } from "../../kit/transfer.ts";
import type { FileHome } from "../catalog.ts";
import { fromFile, MAX_NAME_LENGTH, parseFile, SCENARIO_FORMAT } from "../scenario.ts";
import type { Work } from "../work.ts";
import { BACKUP_FORMAT, importBackup, MAX_BACKUP_MEGABYTES } from "./backup.ts";
import { LIST_TEXTS } from "./texts.ts";

const SAMPLE_BYTES = 1 << 20;

/** Only what starts as JSON is read further, so that a map of gigabytes never is. */
async function formatOf(file: File): Promise<string | undefined> {
  if (folderOf(file)) return undefined;
  const start = await readTextFile(new File([file.slice(0, 256)], file.name));
  if (!/^\s*\{\s*"/.test(start)) return undefined;
  const text = await readTextFile(file, MAX_BACKUP_MEGABYTES);
  // Not parsed, because a file that is cut short is still ours to refuse.
  return [BACKUP_FORMAT, SCENARIO_FORMAT].find((format) => RegExp(`"format"\\s*:\\s*"${format}"`).test(text));
}

/** The view that a file belongs to by what it holds, whichever is showing. */
async function homeOf({ widget }: Work, file: File): Promise<FileHome | undefined> {
  if (folderOf(file) || !/\.(txt|log|jsonc?)$/i.test(file.name)) return undefined;
  const text = await readTextFile(new File([file.slice(0, SAMPLE_BYTES)], file.name));
  const views = await Promise.all(widget.catalog.games.map((game) => game.viewOfFile?.(file.name, text)));
  return views.find(Boolean);
}

/**
 * Whether a file that was picked is for something other than the view on show. One that would take
 * effect there unasked is refused, with the name of its view.
 */
export async function belongsElsewhere(work: Work, file: File): Promise<boolean> {
  const { viewName, root, catalog } = work.widget;
  if (await formatOf(file)) return true;
  const home = await homeOf(work, file);
  // A dialog's picker is not the view's own.
  if (!home || (home.view === viewName && !root.querySelector("dialog[open]"))) return false;
  if (home.asksFirst) return true;
  throw new Refusal(
    `${file.name} não é um cenário nem um diário. Abra-o em ${catalog.title(home.view, "pt-BR")}.`,
    `${file.name} is not a scenario or a diary. Open it in ${catalog.title(home.view, "en")}.`,
  );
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

/**
 * Scenarios and backups are the shell's, and a file that is plainly some view's leads to that view.
 * The view on show has its pick of the rest, and then its game.
 */
export async function routeFiles(work: Work, files: File[]): Promise<void> {
  const { widget } = work;
  const formats = await Promise.all(files.map(formatOf));
  const own = files.filter((_, index) => formats[index]);
  for (const file of own) await openOwnFile(work, file);
  const others = files.filter((file) => !own.includes(file));
  const [only] = others;
  if (
    only &&
    others.length === 1 &&
    /\.[ct]sv$/i.test(only.name) &&
    widget.view?.takePaste &&
    !widget.view.takeFiles
  ) {
    widget.view.takePaste(await readTextFile(only));
    return;
  }
  const view = (await Promise.all(others.map((file) => homeOf(work, file)))).find(Boolean)?.view;
  if (view) widget.dialog(undefined);
  if (view && view !== widget.viewName) await work.navigate(view);
  const [left] = widget.offerFiles(others);
  if (left) throw refusalFrom(LIST_TEXTS, (text) => text.unknownFile(left.name));
}
