// Plans and states: files in which Terraform recorded what runs.
import type { Baseline } from '../analysis/types';
import { UnreadableFileError } from '../base/files';
import { basename } from '../base/paths';
import { readContent } from './file-system';
import { BaselineError } from './git';

/** Plans repeat the whole state several times, and so outgrow any source file. */
const RECORDING_BYTES = 256 * 2 ** 20;

const ZIP_SIGNATURE = 'PK\x03\x04';

/** Throws BaselineError. */
export function readRecording(kind: 'plan' | 'state', path: string): Baseline {
  const name = basename(path);
  const content = readContent(path, RECORDING_BYTES);
  try {
    if (String.fromCharCode(...(content.bytes()?.subarray(0, 4) ?? [])) === ZIP_SIGNATURE) {
      throw new BaselineError(
        `${name} is a binary plan. Run "terraform show -json ${name} > plan.json" and use that file`,
      );
    }
    const text = content.text();
    if (text === undefined) throw new BaselineError(`there is no file ${path}`);
    return { kind, name: `${kind} ${name}`, path, text };
  } catch (error) {
    if (error instanceof UnreadableFileError) throw new BaselineError(`${name} can't be read: ${error.message}`);
    throw error;
  }
}
