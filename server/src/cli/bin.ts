#!/usr/bin/env node
import { setFlagsFromString } from 'node:v8';
import { loadCommandLine } from './code-cache';

const { main } = loadCommandLine(__dirname);
// Recompiling the parser's wasm and inlining our functions take longer than they save. Set earlier, a flag would void
// the cache.
setFlagsFromString('--wasm-tiering-budget=500000000');
setFlagsFromString('--no-turbo-inlining');
void main(process.argv.slice(2)).then((code) => (process.exitCode = code));
