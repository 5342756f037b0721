// The script in a SCORM package that joins the widget to the LMS.
import type { QuizReport } from "../../elements/quiz/events";
import { reportAnswer, reportProgress } from "./report";
import { Session } from "./session";

/** Typing is sent after this pause. A change of score is sent at once, since closing a tab may send nothing. */
const TYPING_PAUSE = 2000;

const quiz = document.querySelector("shrink-quiz") as HTMLElement & { state: string };
const notice = document.createElement("p");
notice.setAttribute("role", "alert");
quiz.before(notice);

function connect(lms: Session): void {
  let last: QuizReport | undefined;
  let pending: number | undefined;
  let accepted = true;

  function commit(): void {
    clearTimeout(pending);
    if (!last) return;
    const saved = lms.commit() && accepted;
    notice.textContent = saved
      ? ""
      : "Your course site did not save your latest answers. Check your connection.";
  }

  function record({ detail }: CustomEvent<QuizReport>): void {
    const marked = (["score", "done", "finished"] as const).some((field) => detail[field] !== last?.[field]);
    last = detail;
    accepted = reportProgress(lms, detail);
    clearTimeout(pending);
    if (marked) commit();
    else pending = window.setTimeout(commit, TYPING_PAUSE);
  }

  quiz.state = lms.get("suspend_data");
  addEventListener("pagehide", () => {
    commit();
    lms.finish();
    // The page is hidden after this, and an LMS takes any later call for an error.
    last = undefined;
  });
  // A finished session cannot be opened again, so a page restored from the history starts a new one.
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  if (["review", "browse"].includes(lms.get("core.lesson_mode"))) {
    notice.textContent = "This is a preview or a review, so your answers are not recorded.";
    return;
  }
  quiz.addEventListener("shrink-quiz-ready", record);
  quiz.addEventListener("shrink-quiz-change", record);
  quiz.addEventListener("shrink-quiz-answer", ({ detail }) => reportAnswer(lms, detail));
  document.addEventListener("visibilitychange", () => document.hidden && commit());
}

const session = Session.start();
if (session) connect(session);
else
  notice.textContent =
    "No course site is connected, so your score is not recorded. Open this quiz from your course.";
