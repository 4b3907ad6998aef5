// Says what became of each file.
import { html, type TemplateResult } from "lit-html";
import type { Problem } from "#engine/files/bingo_book.js";
import { formatCount } from "../../../../kit/format.ts";
import { icon } from "../../../../kit/icons.ts";
import type { Loaded } from "../../model/maps/map-set.ts";
import type { Report } from "./batch.ts";
import type { TerrainContext } from "./context.ts";
import { TERRAIN_TEXTS } from "./texts.ts";

/** A wholly encrypted archive would otherwise fill the dialog with one sentence for each map. */
const MAX_LINES = 4;

interface Wording {
  /** `muted` is for a file that gave nothing and has nothing wrong with it. */
  tone: "good" | "bad" | "muted";
  message: string;
  details: string[];
}

function problemLines({ host }: TerrainContext, problems: Problem[]): string[] {
  const named = problems.slice(MAX_LINES - 1).every(({ details }) => details.map);
  if (problems.length <= MAX_LINES || !named) return host.explain({ problems });
  const codes = [...new Set(problems.map(({ code }) => code))];
  return codes.map((code) => {
    const alike = problems.filter((problem) => problem.code === code);
    const others = alike.slice(1).map(({ details }) => details.map);
    const also = others.length > 0 ? TERRAIN_TEXTS[host.lang].also(others.join(", ")) : "";
    return `${host.explain({ problems: alike.slice(0, 1) })} ${also}`;
  });
}

/** `isAlone` is whether no other file gave a map of the hunt. */
function wordLoaded(session: TerrainContext, loaded: Loaded, isAlone: boolean): Wording {
  const { host, facts } = session;
  const { names, skipped, isArchive } = loaded;
  const text = TERRAIN_TEXTS[host.lang];
  const hunts = names.filter((name) => facts.maps.includes(name)).length;
  const count = (maps: number): string => formatCount(host.lang, maps, ...text.maps);
  const only = names.length === 1 ? names[0] : undefined;
  const message = (): string => {
    if (isArchive) return hunts ? text.inArchive(count(hunts)) : text.noneInArchive;
    if (only) return (hunts ? text.one : text.other)(only);
    if (hunts) return text.some(count(names.length), hunts);
    return text.none(count(names.length));
  };
  const details = problemLines(session, skipped);
  if (isArchive && skipped.length > 0)
    return { tone: "bad", message: message(), details: [...details, text.mayDiffer] };
  return { tone: hunts ? "good" : isAlone ? "bad" : "muted", message: message(), details };
}

function word(session: TerrainContext, report: Report, isAlone: boolean): Wording {
  const { host } = session;
  const text = TERRAIN_TEXTS[host.lang];
  if (report.kind === "loaded") return wordLoaded(session, report, isAlone);
  if (report.kind === "list") {
    const { archives, notes } = report;
    const message = archives.length > 0 ? text.list(archives.join(", ")) : text.listAlone;
    const isShort = notes.some(({ code }) => code === "missing-archive");
    return { tone: isShort ? "bad" : "good", message, details: host.explain({ problems: notes }) };
  }
  const { error } = report;
  if (error instanceof DOMException) return { tone: "bad", message: text.unreadable, details: [] };
  const { problems } = error as { problems?: Problem[] };
  const [message = "", ...details] = problems ? problemLines(session, problems) : host.explain(error);
  const isOfMaps = problems?.some(({ code }) => code.startsWith("encrypted-")) && !isAlone;
  return { tone: "bad", message, details: isOfMaps ? [...details, text.mayDiffer] : details };
}

export function reportList(session: TerrainContext, reports: Report[]): TemplateResult[] {
  const isUseful = (report: Report): boolean =>
    report.kind === "loaded" && report.names.some((name) => session.facts.maps.includes(name));
  const isAlone = !reports.some(isUseful);
  return reports.map((report) => {
    const { tone, message, details } = word(session, report, isAlone);
    return html`<div class="file-report">
      <span class=${tone}>${icon(({ good: "check", bad: "warning", muted: "minus" } as const)[tone])}</span>
      <div>
        <p><strong>${report.file}</strong>: ${message}</p>
        ${details.map((line) => html`<p class="hint">${line}</p>`)}
      </div>
    </div>`;
  });
}
