// The diary's wording, for the preview of a chat log.
import type { TemplateResult } from "lit-html";
import type { Conflict, Sighting } from "#engine/hunt/bingo_book.js";
import * as wording from "../../features/diary/wording.ts";
import type { TodayModel } from "./model.ts";

export const sightingLabel = ({ host, diary }: TodayModel, sighting: Sighting): TemplateResult =>
  wording.sightingLabel(host.lang, diary, sighting);

export const conflictNote = ({ host }: TodayModel, conflict: Conflict): TemplateResult =>
  wording.conflictNote(host.lang, conflict);
