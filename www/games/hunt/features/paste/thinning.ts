// A long log is nearly all talk, and the engine reads a megabyte.

const LIMIT = 1_000_000;
/** A chat's header takes at most this many lines. */
const HEADER_LINES = 4;

/** The log, or if that is too long its announcements with the lines that tell when they were made. */
export function withinLimit(log: string): { text: string; isCut: boolean } {
  const encoder = new TextEncoder();
  if (encoder.encode(log).length <= LIMIT) return { text: log, isCut: false };
  const lines = log.split(/\r\n?|\n/);
  const kept = new Set<number>();
  let [lastTimed, lastHour] = [0, ""];
  for (const [index, line] of lines.entries()) {
    const start = line.slice(0, 80);
    const hour = /(\d\d?)[:h]\d\d/.exec(start)?.[1];
    if (hour) lastTimed = index;
    // One line of each hour shows the midnights, and a year with no hour may be a day's heading.
    if (hour ? hour !== lastHour : /\b20\d\d\b/.test(start)) kept.add(index);
    lastHour = hour ?? lastHour;
    if (!/nukenin (foi|rank)/i.test(line)) continue;
    for (let back = 0; back <= (hour ? 0 : HEADER_LINES); back++)
      kept.add(lastTimed - back).add(index - back);
  }
  const bytes = encoder.encode(lines.filter((_, index) => kept.has(index)).join("\n"));
  const isCut = bytes.length > LIMIT;
  const from = isCut ? bytes.indexOf(10, bytes.length - LIMIT) + 1 : 0;
  return { text: new TextDecoder().decode(bytes.subarray(from)), isCut };
}
