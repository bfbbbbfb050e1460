#!/usr/bin/env node
import { run } from './run';
import { processStreams } from './streams';

process.exitCode = await run(process.argv.slice(2), processStreams());
