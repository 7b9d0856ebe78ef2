// Real plans and states of edits, each run as a root module, kept in one compressed file.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, brotliDecompressSync } from 'node:zlib';
import type { EditCase } from './case';
import { CASES_FOLDER } from './case-store';
import type { Drift } from './drift';
import { observe } from './observe';
import { assertNoErrors, type Plan } from './output';
import { findTools } from './tools';
import { withWorkspace, type Workspace } from './workspace';

const SNAPSHOTS_FILE = join(CASES_FOLDER, 'snapshots.json.br');

export interface Snapshot extends EditCase {
  /** `terraform show -json` of the plan of `after`. */
  readonly plan: string;
  /** `terraform show -json` of the state that the plan started from. */
  readonly state: string;
  /** That state's terraform.tfstate. */
  readonly stateFile: string;
}

export function loadSnapshots(): Snapshot[] {
  if (!existsSync(SNAPSHOTS_FILE)) return [];
  return JSON.parse(brotliDecompressSync(readFileSync(SNAPSHOTS_FILE)).toString()) as Snapshot[];
}

/** Adds snapshots, replacing any of the same id. */
export function saveSnapshots(snapshots: readonly Snapshot[]): void {
  const byId = new Map([...loadSnapshots(), ...snapshots].map((snapshot) => [snapshot.id, snapshot]));
  const sorted = [...byId.values()].sort((a, b) => (a.id < b.id ? -1 : 1));
  writeFileSync(SNAPSHOTS_FILE, brotliCompressSync(JSON.stringify(sorted)));
}

async function applyAndObserve(workspace: Workspace, plan: Plan): Promise<EditCase['expect']> {
  const { requests, store } = workspace.azure;
  const start = requests.length;
  assertNoErrors([...plan.errors, ...(await workspace.applyPlan())]);
  return Object.fromEntries(observe(plan.changes, requests.slice(start), store));
}

export function takeSnapshot(subject: EditCase | Drift): Promise<Snapshot> {
  return withWorkspace(async (workspace) => {
    const { id, before, after } = subject;
    await workspace.load(before);
    assertNoErrors(await workspace.apply());
    if ('drift' in subject) await subject.drift(workspace);
    const state = await workspace.showState();
    const stateFile = workspace.stateFile();

    await workspace.load(after);
    const plan = await workspace.plan();
    if (!plan.json) assertNoErrors(plan.errors);
    const expect = 'expect' in subject ? subject.expect : await applyAndObserve(workspace, plan);
    return { id, provider: findTools().azurermVersion, before, after, expect, plan: plan.json, state, stateFile };
  });
}
