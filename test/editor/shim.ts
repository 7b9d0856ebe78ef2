#!/usr/bin/env node
// Stands in for the VS Code executable that @vscode/test-electron starts, and runs the suite in code-server.
import { dirname, join } from 'node:path';
import { parseArgs } from 'node:util';
import { startCodeServer } from './code-server';

const TIME_LIMIT = 15 * 60_000;

async function runSuite() {
  const { values, positionals } = parseArgs({ strict: false });
  const [folder] = positionals;
  const editor = await startCodeServer({ home: join(dirname(folder), 'editor') });
  try {
    let finish: (code: number) => void;
    const exitCode = new Promise<number>((resolve) => (finish = resolve));
    setTimeout(() => finish(2), TIME_LIMIT).unref();
    // Both hooks are internals of the workbench, which is why code-server's version is pinned.
    await editor.page.exposeFunction('codeAutomationExit', (code: number) => finish(code));
    await editor.page.exposeFunction('codeAutomationLog', (_type: string, args: unknown[]) => console.log(...args));
    await editor.open(folder, {
      extensionDevelopmentPath: String(values.extensionDevelopmentPath),
      extensionTestsPath: String(values.extensionTestsPath),
    });
    return await exitCode;
  } finally {
    await editor.stop();
  }
}

runSuite().then((code) => process.exit(code));
