// The only place that changes a user's file.
import { isUtf8 } from 'node:buffer';
import { accessSync, chmodSync, chownSync, constants, renameSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname } from '../base/paths';
import { ifReadable } from './content';
import { causeOf, readContent, realPathOf, statOf } from './file-system';

const BOM = '\uFEFF';
const WRITE_BITS = 0o222;

export interface Rewrite {
  readonly path: string;
  /** The bytes that the new text was made from; undefined for a new file. */
  readonly saved: Uint8Array | undefined;
  readonly text: string;
}

/** The BOM that the file was saved with, or nothing. */
export function bomOf(saved: Uint8Array | undefined): string {
  return Buffer.from(saved?.subarray(0, 3) ?? []).toString() === BOM ? BOM : '';
}

/** Why the file must be left alone, if it must. */
export function obstacleTo({ path, saved, text }: Rewrite): string | undefined {
  const stats = statOf(path);
  const current = ifReadable(() => readContent(path, Infinity).bytes());
  // It may have been given the same text already, through a link.
  const expected = [saved, Buffer.from(bomOf(saved) + text)];
  const isExpected = current
    ? expected.some((bytes) => bytes && Buffer.compare(bytes, current) === 0)
    : !stats && !saved;
  if (!isExpected) return 'it changed while it was being checked';
  if (saved && !isUtf8(saved)) return 'it is in a legacy encoding: save it as UTF-8';
  if (!stats) return undefined;
  try {
    accessSync(path, constants.W_OK);
  } catch (error) {
    return `it is read-only (${causeOf(error)})`;
  }
  // A rename would succeed all the same, and the superuser passes any access check.
  return stats.mode & WRITE_BITS ? undefined : 'it is read-only';
}

/** Replaces the file in one step, through any link and keeping its mode and owner. Returns why it could not. */
export function rewrite(change: Rewrite): string | undefined {
  const target = realPathOf(change.path) ?? change.path;
  const temporary = `${dirname(target)}/.${basename(target)}.${process.pid}.tmp`;
  const stats = statOf(target);
  try {
    writeFileSync(temporary, bomOf(change.saved) + change.text, { flag: 'wx', mode: stats?.mode, flush: true });
    if (stats) chmodSync(temporary, stats.mode);
    if (stats && process.getuid?.() === 0) chownSync(temporary, stats.uid, stats.gid);
    const obstacle = obstacleTo(change);
    if (!obstacle) renameSync(temporary, target);
    return obstacle;
  } catch (error) {
    return causeOf(error);
  } finally {
    rmSync(temporary, { force: true });
  }
}
