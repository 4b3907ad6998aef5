// Keeps a link to a section on that section while widgets above it grow. Part of embed.js.

const section = (): Element | null => document.querySelector(":target");
const sectionTop = (): number => section()?.getBoundingClientRect().top ?? Number.NaN;
const pageHeight = (): number => document.documentElement.scrollHeight;

/** Unknown until the address names a section. */
let isHeld: boolean | undefined;
let top = 0;
let height = 0;

function note(): void {
  top = sectionTop();
  height = pageHeight();
  // The reader may have scrolled on before this script came.
  if (section()) isHeld ??= !scrollY || (top > -2 && top < innerHeight);
}

addEventListener("hashchange", () => {
  isHeld = true;
  note();
});
addEventListener("scroll", () => {
  if (!location.hash || isHeld === false) return;
  // What moves the section on a page of the same height is the reader.
  if (isHeld && height === pageHeight() && Math.abs(top - sectionTop()) > 1) isHeld = false;
  note();
});

/** Observe with it whatever may grow. */
export const growth = new ResizeObserver(() => {
  note();
  if (isHeld) section()?.scrollIntoView();
  note();
});
