#!/usr/bin/env node
import { setFlagsFromString } from 'node:v8';
import { loadCommandLine } from './code-cache';

const { main } = loadCommandLine(__dirname);
// By default V8 soon recompiles the parser's wasm, which doubles a short run. Set earlier, a flag would void the cache.
setFlagsFromString('--wasm-tiering-budget=500000000');
void main(process.argv.slice(2)).then((code) => (process.exitCode = code));
