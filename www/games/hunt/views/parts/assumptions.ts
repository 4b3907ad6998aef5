// The readings of the rules that a part or a figure may rest on, in words.
import { formatHour } from "../../../../kit/format.ts";
import type { Lang } from "../../../../kit/language.ts";
import { READING_TEXTS } from "../../rules/reading-texts.ts";
import type { Setup } from "./part.ts";
import { PART_TEXTS } from "./texts.ts";

export type Assumption = "draw" | "pity" | "metric" | "schedule" | "zone";

interface Wording {
  /** The reading in force. */
  name: string;
  title: string;
  why: string;
}

export function assumptionOf(assumption: Assumption, lang: Lang, { facts, options }: Setup): Wording {
  if (assumption === "zone") {
    const { zone } = PART_TEXTS[lang];
    return { ...zone, name: zone.name(options.zone ?? "Brasília") };
  }
  const text = READING_TEXTS[lang];
  const { draw, pity, share, schedule } = facts.rules;
  const readings = {
    draw: text.draws[draw][0],
    pity: text.countChoices[pity.counts === "spawns" ? 0 : 1],
    metric: text.metrics[share.metric][0],
    schedule: formatHour(schedule.lastHour * 60 + schedule.minute),
  };
  const reading = readings[assumption]?.replace(/ \(.*/, "").toLowerCase() ?? "";
  const name = assumption === "pity" ? `Pity: ${reading}` : text.notes[assumption](reading);
  return { name, title: text.titles[assumption], why: text.why[assumption] };
}
