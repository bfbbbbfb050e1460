#!/usr/bin/env node
import { runCommand } from '@fl/ohm-compiler/internal';

process.exitCode = runCommand(process.argv.slice(2));
