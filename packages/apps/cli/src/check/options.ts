import type { OpenOptions } from '@fl/toolkit/node';
import type { CacheOptions } from '../cache-option';
import type { ReadingOptions } from '../options';
import type { ReportOptions } from '../report';

/** The options of `fl check`. */
export interface Options extends CacheOptions, ReadingOptions, ReportOptions, Pick<OpenOptions, 'base' | 'baseline'> {
  strict?: boolean;
  fix?: boolean;
  accept?: string[];
  dryRun?: boolean;
  updateBaseline?: boolean;
  watch?: boolean;
}
