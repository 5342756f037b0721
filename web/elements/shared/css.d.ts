/** The bundler gives a stylesheet's minified text, for a shadow root. */
declare module "*.css?inline" {
  const text: string;
  export default text;
}

/** The bundler adds a stylesheet to the one beside the script: dist/page.css for dist/page.js. */
declare module "*.css" {}
