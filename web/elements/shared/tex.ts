import temml from "temml";

const CACHE_SIZE = 500;
const cache = new Map<string, { toNode(): Node }>();

/** A new MathML element for a formula. Temml styles nodes through the DOM, which a strict CSP allows. */
export function texToMathml(tex: string): Node {
  // temml.render would refuse a host page that has no doctype.
  const tree = cache.get(tex) ?? temml.__renderToMathMLTree(tex, { wrap: "tex", throwOnError: false });
  if (cache.size >= CACHE_SIZE) cache.clear();
  cache.set(tex, tree);
  return tree.toNode();
}
