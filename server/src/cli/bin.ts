#!/usr/bin/env node
import { loadCommandLine } from './code-cache';

void loadCommandLine(__dirname)
  .main(process.argv.slice(2))
  .then((code) => (process.exitCode = code));
