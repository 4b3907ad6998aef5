// Keeps a link to a section on that section while widgets above it grow. Part of embed.js.

/** Unknown until the address names a section. */
let isHeld: boolean | undefined;

for (const type of ["wheel", "pointerdown", "keydown", "hashchange"])
  addEventListener(
    type,
    () => {
      isHeld = type === "hashchange";
    },
    { capture: true, passive: true },
  );

/** Observe with it whatever may grow. */
export const growth = new ResizeObserver(() => {
  const section = document.querySelector(":target");
  if (!section) return;
  const { top, bottom } = section.getBoundingClientRect();
  // The reader may have scrolled on before this script came.
  isHeld ??= bottom > -1 && top < innerHeight;
  if (isHeld) section.scrollIntoView();
});
