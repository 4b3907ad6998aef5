import { nothing } from "lit-html";
import type { Rank } from "#engine/hunt/bingo_book.js";
import { changedMark } from "../rules/marks.ts";
import type { HuntSession } from "../session.ts";

/** One mark for beside a rank's reward, if either of its figures is changed. */
export function rewardMark(session: HuntSession, rank: Rank): unknown {
  const marks = ["certificates", "zeny"].map((figure) => changedMark(session, `ranks.${rank}.${figure}`));
  return marks.find((mark) => mark !== nothing) ?? nothing;
}
