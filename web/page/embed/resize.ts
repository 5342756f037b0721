// dist/resize.js runs on the host page, and gives each Shrinklab frame the height that it asks for.
import { RESIZE } from "./messages";

addEventListener("message", ({ data, source }) => {
  if (data?.subject !== RESIZE) return;
  const frame = [...document.querySelectorAll("iframe")].find((each) => each.contentWindow === source);
  if (!frame) return;
  // Many sites count a frame's border in its height.
  frame.style.boxSizing = "content-box";
  frame.style.height = `${Number(data.height)}px`;
});
