// The guide and the parts load different engines, so an explainer imports only types, and is handed functions.
export type { KillInput, Member, Party, Rank, Reason, Rules, RulesFacts } from "#engine/hunt/bingo_book.js";

export type Engine = Pick<
  typeof import("#engine/hunt/bingo_book.js"),
  "attemptAfter" | "explainSplit" | "odds" | "parseMembers" | "serverDate" | "serverMinutes"
>;
