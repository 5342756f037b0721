/** Resolves once the next frame has been painted. Work that waits for it does not hold up the first answer. */
export function afterPaint(): Promise<void> {
  return new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}
