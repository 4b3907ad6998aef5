import type { Rank } from "#engine/parts/bingo_book.js";
import type { Options } from "../../../../shell/contract.ts";
import { choiceOption } from "../../../../shell/options.ts";
import { RANKS } from "../../state.ts";

export const rankOption = ({ rank }: Options): Rank | undefined =>
  rank ? choiceOption("rank", rank.replace(/^rank\s*/i, ""), RANKS) : undefined;
