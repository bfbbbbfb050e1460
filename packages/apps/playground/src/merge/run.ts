import type { Side, Versions } from '@fl/toolkit';
import { Connection } from '../connection';
import type { Source } from '../protocol';
import { showProgress, withProgress } from '../views/notices';
import type { Choices, MergeReport, ShownConflict } from './protocol';

/**
 * One merge, and the user's choices in it. A choice is only noted, since merging real mods takes seconds: `update`
 * merges again with all of them.
 */
export class MergeRun {
  readonly sources: Versions<Source>;
  readonly #overlays: boolean;
  readonly #choices = new Map<string, Side>();
  /** The choices that the worker's result was made with. */
  #applied: Choices = new Map();
  #worker: Connection | undefined;
  report: MergeReport = { fileCount: 0, conflicts: [], notes: [], problems: [], cautions: [] };
  /** There are choices that no download has. */
  hasUnsaved = false;

  constructor(sources: Versions<Source>, overlays: boolean) {
    this.sources = sources;
    this.#overlays = overlays;
  }

  get unresolved(): ShownConflict[] {
    return this.report.conflicts.filter(({ id }) => !this.#choices.has(id));
  }

  /** Whether the report has every choice in it. */
  get isCurrent(): boolean {
    return this.report.conflicts.every(({ id }) => this.#choices.get(id) === this.#applied.get(id));
  }

  choiceOf(id: string): Side | undefined {
    return this.#choices.get(id);
  }

  choose(conflicts: readonly ShownConflict[], side: Side | undefined): void {
    for (const { id } of conflicts) {
      if (side) this.#choices.set(id, side);
      else this.#choices.delete(id);
    }
    this.hasUnsaved = this.#choices.size > 0;
  }

  /** Gives the worker once its result has every choice. Cancelling ends the worker, and loses no choice. */
  async update(): Promise<Connection> {
    if (this.#worker && this.isCurrent) return this.#worker;
    const isNew = !this.#worker;
    const worker = this.#worker ?? new Connection(showProgress);
    this.#worker = worker;
    const choices = new Map(this.#choices);
    const merge = async (): Promise<MergeReport> => {
      if (isNew) await worker.callPart('merge', 'open', this.sources, this.#overlays);
      return worker.callPart('merge', 'run', choices);
    };
    try {
      this.report = await withProgress('Merging', merge, () => worker.close());
      this.#applied = choices;
      return worker;
    } catch (error) {
      this.close();
      throw error;
    }
  }

  close(): void {
    this.#worker?.close();
    this.#worker = undefined;
  }
}
