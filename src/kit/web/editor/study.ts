// Long work on a drawing, such as rating or solving it. It runs in slices, so the page goes on answering.
import { useLayoutEffect, useState } from "preact/hooks";
import { showError } from "../page/dialogs.js";
import { inSlices } from "../page/hooks.js";

const REPORT_MILLISECONDS = 100;

interface Task<Progress, Result> {
  /** The title of an error. */
  readonly failure: string;
  work(): Generator<Progress, Result>;
  onDone(result: Result): void;
}

export interface Study<Progress, Result> {
  readonly isRunning?: boolean;
  readonly progress?: Progress;
  readonly result?: Result;
  start(): void;
  stop(): void;
}

/** A change of `subject` stops it, and takes away what it has found. */
export function useStudy<Progress, Result>(
  subject: string,
  task: Task<Progress, Result>,
): Study<Progress, Result> {
  const [studied, setStudied] = useState<string>();
  const [findings, setFindings] = useState<{ progress?: Progress; result?: Result }>({});
  const isWanted = studied === subject;
  const stop = (): void => setStudied(undefined);
  // Not a plain effect, which would let the work end after its subject has changed.
  useLayoutEffect(() => {
    const stopping = new AbortController();
    if (isWanted) {
      const work = reporting(task.work(), (progress) => setFindings({ progress }));
      inSlices(work, stopping.signal).then(
        (result) => {
          setFindings({ result });
          task.onDone(result);
        },
        (error: unknown) => {
          if (!stopping.signal.aborted) {
            stop();
            showError(task.failure, error);
          }
        },
      );
    } else {
      stop();
      setFindings({});
    }
    return () => stopping.abort();
  }, [isWanted]);
  const isRunning = findings.result === undefined;
  return { ...(isWanted && { ...findings, isRunning }), start: () => setStudied(subject), stop };
}

function* reporting<Progress, Result>(
  work: Generator<Progress, Result>,
  report: (progress: Progress) => void,
): Generator<void, Result> {
  for (let lastReport = 0; ; yield) {
    const step = work.next();
    if (step.done) {
      return step.value;
    }
    if (performance.now() - lastReport > REPORT_MILLISECONDS) {
      lastReport = performance.now();
      report(step.value);
    }
  }
}
