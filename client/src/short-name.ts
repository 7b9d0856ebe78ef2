import { Uri, workspace } from 'vscode';

/** The path of a file or folder from its workspace folder; that folder itself goes by its name. */
export function shortName(address: string): string {
  const uri = Uri.parse(address);
  const folder = workspace.getWorkspaceFolder(uri);
  return folder?.uri.toString() === uri.toString() ? folder.name : workspace.asRelativePath(uri);
}
