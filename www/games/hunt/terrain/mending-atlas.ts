import type { MapLibrary } from "./library.ts";

export type MendingAtlas = MapLibrary["atlas"];
