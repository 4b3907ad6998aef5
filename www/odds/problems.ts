import type { ProblemTexts } from "../shell/contract.ts";

export const oddsProblems: ProblemTexts = {};
