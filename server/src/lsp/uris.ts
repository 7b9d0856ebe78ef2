import { URI } from 'vscode-uri';
import { toPath } from '../host/file-system';

/** Undefined for what is not a file, such as the left side of a git diff. */
export function pathOf(address: string): string | undefined {
  const uri = URI.parse(address);
  return uri.scheme === 'file' ? toPath('/', uri.fsPath) : undefined;
}

export function fileUri(path: string): string {
  return URI.file(path).toString();
}
