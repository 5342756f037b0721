import temml from "temml";

const CACHE_SIZE = 500;
const cache = new Map<string, Element>();

/** A new MathML element for a formula. Temml styles nodes through the DOM, which a strict CSP allows. */
export function texToMathml(tex: string): Node {
  let holder = cache.get(tex);
  if (!holder) {
    const span = document.createElement("span");
    temml.render(tex, span, { wrap: "tex", throwOnError: false });
    if (cache.size >= CACHE_SIZE) cache.clear();
    cache.set(tex, span);
    holder = span;
  }
  return holder.cloneNode(true);
}
