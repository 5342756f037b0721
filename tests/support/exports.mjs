import { DOMParser, onWarningStopParsing } from "@xmldom/xmldom";
import { strFromU8, unzipSync } from "fflate";
import { engine } from "./engine.mjs";
import { importSource } from "./source.mjs";

export const { exportQuiz } = await importSource("web/lms/export.ts");

/** Everything that HTML, XML, cloze fields, MathJax, Markdown or an LMS's own tokens would act on. */
export const AWKWARD =
  "<b>b</b> </script><!-- ]]> &amp; \"q\" 'a' {1:NUMERICAL:=5} {#1} ~=%0%#} \\} \\(x\\) $$y$$ `z` [tex] @@PLUGINFILE@@ {{t}} 😀 &";

/** Lasso: 2/9, an exact zero at the threshold, and −3/4. */
export const PROBLEM = {
  design: { xtx: [9, 4, 4], xty: [6, 4, -7] },
  convention: "half",
  lambda: 4,
  method: "lasso",
};

export const AWKWARD_QUIZ = {
  version: 1,
  title: `../${AWKWARD}`,
  items: [
    {
      problem: {
        ...PROBLEM,
        design: { ...PROBLEM.design, names: ["<i>a", "b}~#", "$$c$$"] },
        wording: AWKWARD,
      },
    },
    {
      multipleChoice: {
        wording: `Which? ${AWKWARD}`,
        choices: [
          { text: `Right ${AWKWARD}`, correct: true, feedback: `Yes ${AWKWARD}` },
          { text: `=Wrong ${AWKWARD}`, feedback: `No ${AWKWARD}` },
        ],
        explanation: `Because ${AWKWARD}`,
      },
    },
  ],
};

export const quizOf = (...items) => ({ version: 1, items });

/** The text of an export's files by name, or of the entries of its zip by path. */
export async function exported(quiz, format, options) {
  const files = await exportQuiz(engine, quiz, format, options);
  const entries = files.flatMap(({ name, bytes }) =>
    name.endsWith(".zip") ? Object.entries(unzipSync(bytes)) : [[name, bytes]],
  );
  return Object.fromEntries(entries.map(([name, bytes]) => [name, strFromU8(bytes)]));
}

export const parseXml = (text) =>
  new DOMParser({ onError: onWarningStopParsing }).parseFromString(text, "text/xml").documentElement;

export const all = (node, tag) => [...node.getElementsByTagName(tag)];
export const children = (node, tag) => [...node.childNodes].filter((child) => child.nodeName === tag);
export const textOf = (node, tag) => all(node, tag)[0]?.textContent;
