// The address of the folder that holds Shrinklab's files, as snippets name it.

/** This copy's own address, unless learners could not reach it. */
export function ownSite(): string {
  const local = location.protocol === "file:" || /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);
  return local ? "" : new URL(".", location.href).href;
}

/** The folder with its last slash, from an address as people paste it. Undefined for one that is not of the web. */
export function siteFolder(typed: string): string | undefined {
  const address = typed
    .trim()
    .replace(/[?#].*/, "")
    .replace(/(^|\/)(index\.html|embed\.html|shrinklab\.js)$/, "$1");
  if (address === "") return "";
  if (/^(?!https?:\/\/)[a-z][a-z+-]*:(?!\d)|\\/i.test(address)) return undefined;
  const startsWithHost = /^[\w-]+(\.[\w-]+)+(:\d+)?(\/|$)/.test(address);
  return `${startsWithHost ? "https://" : ""}${address.replace(/\/?$/, "/")}`;
}
