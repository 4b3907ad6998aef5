import { html, type TemplateResult } from "lit-html";

/** Strokes on a 24 × 24 grid. */
const PATHS = {
  play: "M8 5v14l11-7z",
  pause: "M8 5v14M16 5v14",
  step: "M6 6l7 6-7 6M17 6v12",
  skip: "M4 6l6 6-6 6M11 6l6 6-6 6M20 6v12",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 010 10h-3",
  redo: "M15 5l5 5-5 5M20 10H10a5 5 0 000 10h3",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  close: "M6 6l12 12M18 6L6 18",
  up: "M6 15l6-6 6 6",
  down: "M6 9l6 6 6-6",
  left: "M15 6l-6 6 6 6",
  right: "M9 6l6 6-6 6",
  whole: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  target: "M12 2v5M12 17v5M2 12h5M17 12h5M12 6a6 6 0 100 12 6 6 0 000-12",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  share: "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
  code: "M8 7l-5 5 5 5M16 7l5 5-5 5",
  book: "M12 6C9 4 6 4 3 5v14c3-1 6-1 9 1 3-2 6-2 9-1V5c-3-1-6-1-9 1v14",
  map: "M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14",
  save: "M12 3v12M8 11l4 4 4-4M5 20h14",
  folder: "M3 6h6l2 3h10v10H3z",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  blade: "M20 4l-1 5-9 9-4-4 9-9zM4 12l8 8M7 17l-3 3",
  lock: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 017 0v3",
  check: "M5 13l4 4L19 7",
  warning: "M12 4L2 20h20zM12 10v4M12 17v.5",
  menu: "M4 7h16M4 12h16M4 17h16",
  globe: "M12 3a9 9 0 100 18 9 9 0 000-18M3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18",
  paste: "M9 3h6v4H9zM9 5H5v16h14V5h-4M9 12h6M9 16h4",
  gather: "M4 4l5 5M9 5v4H5M20 4l-5 5M15 5v4h4M4 20l5-5M9 19v-4H5M20 20l-5-5M15 19v-4h4",
  theme: "M20 14A8 8 0 1110 4a7 7 0 0010 10",
};

export type IconName = keyof typeof PATHS;

export const icon = (name: IconName): TemplateResult =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${PATHS[name]}></path></svg>`;
