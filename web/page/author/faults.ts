// What is wrong with a draft, in words for its author.
import type { Quiz, QuizItem } from "../../elements/quiz/definition";
import { QuizError, readQuiz } from "../../elements/quiz/validate";
import type { Engine } from "../../engine/client";
import { checkQuestions } from "../../lms/questions";

function faultIn(check: () => void): QuizError | undefined {
  try {
    check();
    return undefined;
  } catch (error) {
    if (error instanceof QuizError) return error;
    throw error;
  }
}

/** A fault in the quiz's own fields, which a saved file may not have. */
export const formatFault = (quiz: Quiz): QuizError | undefined => faultIn(() => readQuiz(quiz));

function itemFault(engine: Engine, item: QuizItem): QuizError | undefined {
  if ("family" in item && [item.family].flat().length === 0)
    return new QuizError("Choose at least one family.");
  const fault = faultIn(() => checkQuestions(engine, readQuiz({ version: 1, items: [item] })));
  // The message is shown inside its item, so it needs no number.
  return fault && new QuizError(fault.message.replace(/^(Item|Question) \d+: /, ""), fault.path);
}

let known = new Map<string, QuizError | undefined>();

/** One entry for each item. Only items that have changed since the last call go to the engine. */
export function itemFaults(engine: Engine, items: QuizItem[]): (QuizError | undefined)[] {
  const entries = items.map((item) => {
    const key = JSON.stringify(item);
    return [key, known.has(key) ? known.get(key) : itemFault(engine, item)] as const;
  });
  known = new Map(entries);
  return entries.map(([, fault]) => fault);
}
