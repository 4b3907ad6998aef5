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
}

addEventListener("hashchange", () => {
  isHeld = true;
  note();
});
// What moves the section on a page of the same height is the reader.
addEventListener("scroll", () => {
  if (!isHeld) return;
  if (height === pageHeight() && Math.abs(top - sectionTop()) > 2) isHeld = false;
  height = pageHeight();
});

/** Observe with it whatever may grow. */
export const growth = new ResizeObserver(() => {
  if (!section()) return;
  // The reader may have scrolled on before this script came.
  isHeld ??= sectionTop() > -2 && sectionTop() < innerHeight;
  if (isHeld) section()?.scrollIntoView();
  note();
});
