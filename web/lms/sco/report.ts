// What the widget's events mean in SCORM 1.2's data model.
import type { QuestionReport, QuizReport } from "../../elements/quiz/events";
import type { Session } from "./session";

const LONGEST_RESPONSE = 255;

/** Starting again never lowers the score, or takes a completion back. */
export function reportProgress(lms: Session, { score, finished, state }: QuizReport): boolean {
  const best = Math.max(Number(lms.get("core.score.raw")) || 0, Math.round(score * 10_000) / 100);
  const mastery = lms.get("student_data.mastery_score");
  const outcome = mastery === "" ? "completed" : best >= Number(mastery) ? "passed" : "failed";
  const before = lms.get("core.lesson_status");
  const closed = ["completed", "passed", "failed"].includes(before);
  return lms.set({
    suspend_data: state,
    "core.exit": finished ? "" : "suspend",
    "core.lesson_status": finished ? outcome : closed ? before : "incomplete",
    // A gradebook shows 0 as a mark, so a quiz that was only opened has no score.
    ...((finished || best > 0) && { "core.score.min": 0, "core.score.max": 100, "core.score.raw": best }),
  });
}

/** One interaction for each part of a counted try. An LMS need not support them, so a refusal is no fault. */
export function reportAnswer(lms: Session, { index, parts, answers, extra }: QuestionReport): void {
  const count = lms.get("interactions._count");
  if (extra || count === "") return;
  parts.forEach(({ id, verdict }, k) => {
    const at = `interactions.${Number(count) + k}`;
    lms.set({
      [`${at}.id`]: `q${index + 1}-${k + 1}`,
      // The numeric type takes no fractions, and on Moodle only two decimals.
      [`${at}.type`]: "fill-in",
      [`${at}.student_response`]: (answers[id] ?? "").slice(0, LONGEST_RESPONSE),
      [`${at}.result`]: verdict === "correct" ? "correct" : "wrong",
    });
  });
}
