// The comparison as rows of text, for the screen and for patch notes alike.
import type { Comparison, Rank, Shift } from "#engine/hunt/bingo_book.js";
import { formatChance, formatNumber } from "../../../../kit/format.ts";
import type { Lang } from "../../../../kit/language.ts";
import { RANKS } from "../../model/state.ts";
import { STAFF_TEXTS } from "./texts.ts";

export interface Row {
  /** For tests: becomes `data-figure`. */
  name: string;
  label: string;
  /** The label for where the group's title is not in sight. */
  fullLabel: string;
  rank?: Rank;
  before: string;
  after: string;
  /** Empty where nothing changes. */
  difference: string;
  percent: string;
}

export interface Group {
  title: string;
  rows: Row[];
}

const LEAST = 0.0001;

/** With the decimals that suit figures the size of `scale`, and never "0" for what is not. */
export function formatFigure(lang: Lang, value: number, scale = value, decimals = 2): string {
  if (value > 0 && value < LEAST) return `< ${formatNumber(lang, LEAST, 4)}`;
  if (value >= 1e8) return value.toLocaleString(lang, { notation: "compact", maximumSignificantDigits: 4 });
  const digits = scale >= 1000 ? 0 : scale >= 100 ? 1 : decimals;
  if (value < 10 ** -digits) return value.toLocaleString(lang, { maximumSignificantDigits: 2 });
  const minimumFractionDigits = Number.isInteger(value) ? 0 : digits;
  return value.toLocaleString(lang, { minimumFractionDigits, maximumFractionDigits: digits });
}

function row(lang: Lang, name: string, labels: [string, string], shift: Shift | undefined): Row {
  const [label, fullLabel] = labels;
  if (!shift) return { name, label, fullLabel, before: "–", after: "–", difference: "", percent: "" };
  const { before, after, difference, relative } = shift;
  const signed = (size: string): string => (difference === 0 ? "" : `${difference > 0 ? "+" : "−"}${size}`);
  const share = Math.abs(relative ?? 0);
  const percent = share < 1 ? formatChance(lang, share) : `${formatFigure(lang, Math.round(share * 100))}%`;
  const isShare = name === "pityShare";
  const show = (value: number): string =>
    isShare ? formatChance(lang, value) : formatFigure(lang, value, Math.max(value, Math.min(before, after)));
  const size = Math.abs(difference);
  return {
    name,
    label,
    fullLabel,
    before: show(before),
    after: show(after),
    difference: signed(isShare ? STAFF_TEXTS[lang].points(formatFigure(lang, size * 100, 100)) : show(size)),
    percent: relative === undefined || isShare ? "" : signed(percent),
  };
}

export function groupsOf(lang: Lang, comparison: Comparison): Group[] {
  const text = STAFF_TEXTS[lang];
  const { perDay, perMonth } = comparison;
  const spawns = RANKS.map((rank) => ({
    ...row(lang, rank, [`Rank ${rank}`, text.rankADay(rank)], perDay.spawns[rank]),
    rank,
  }));
  const waits = (["daysBetweenS", "medianAttempts", "unluckyAttempts", "pityShare"] as const).map((name) =>
    row(lang, name, text.waits[name], comparison[name]),
  );
  const paid = (name: keyof typeof text.paid, shift: Shift): Row =>
    row(lang, name, [text.paid[name], text.paid[name]], shift);
  const economy = [
    paid("certificatesADay", perDay.certificates),
    paid("certificatesAMonth", perMonth.certificates),
    paid("zenyADay", perDay.zeny),
    paid("zenyAMonth", perMonth.zeny),
  ];
  return [
    { title: text.spawns, rows: spawns },
    { title: text.wait, rows: waits },
    { title: text.economy, rows: economy },
  ];
}
