// The esbuild plugins of the browser scripts.
import { join, relative, sep } from "node:path";
import { build } from "esbuild";
import { root } from "./shell.mjs";

/**
 * `import text from "./x.css?inline"` gives the minified stylesheet, for a shadow root.
 * @type {import("esbuild").Plugin}
 */
export const inlineCss = {
  name: "inline-css",
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/ }, async ({ path, suffix }) => {
      if (suffix !== "?inline") return undefined;
      const { outputFiles } = await build({ entryPoints: [path], bundle: true, minify: true, write: false });
      return { contents: outputFiles[0]?.text, loader: "text" };
    });
  },
};

/** The modules that web/page/shell/lazy.ts lends. */
const lent = ["lit", "elements/shared/tex", "engine/module", "engine/shared"];

/**
 * For a script that the page loads later: takes Lit, Temml and the engine from the page's own script.
 * @type {import("esbuild").Plugin}
 */
export const borrowFromPage = {
  name: "borrow-from-page",
  setup(bundler) {
    bundler.onResolve({ filter: /^lit$|^\./ }, ({ path, resolveDir }) => {
      const name = path === "lit" ? path : relative(join(root, "web"), join(resolveDir, path));
      const key = name.replaceAll(sep, "/");
      return lent.includes(key) ? { path: key, namespace: "lent" } : undefined;
    });
    bundler.onLoad({ filter: /./, namespace: "lent" }, ({ path }) => ({
      contents: `module.exports = shrinklabModules[${JSON.stringify(path)}]`,
    }));
  },
};
