import { createContext, Script } from 'node:vm';

/** What one trial may use. */
export interface Budget {
  seconds: number;
  megabytes: number;
}

export const DEFAULT_BUDGET: Budget = { seconds: 20, megabytes: 768 };

function memoryInUse(): number {
  const { heapUsed, external } = process.memoryUsage();
  return heapUsed + external;
}

/**
 * A `guard` for `fuzz`. It stops a trial that runs too long, even inside a regular expression, and fails one that
 * leaves too much allocated. Both come out as errors, so such a trial is shrunk like any other.
 */
export function watchdog({ seconds, megabytes }: Budget = DEFAULT_BUDGET): (run: () => void) => void {
  const context = createContext();
  const script = new Script('run()');
  return (run) => {
    const before = memoryInUse();
    context.run = run;
    try {
      script.runInContext(context, { timeout: seconds * 1000, displayErrors: false });
    } catch (error) {
      const isTimeout = (error as { code?: string } | undefined)?.code === 'ERR_SCRIPT_EXECUTION_TIMEOUT';
      throw isTimeout ? new Error(`it hangs: there was no answer in ${seconds} s`) : error;
    }
    if (memoryInUse() - before > megabytes * 2 ** 20) throw new Error(`it allocates more than ${megabytes} MB`);
  };
}
