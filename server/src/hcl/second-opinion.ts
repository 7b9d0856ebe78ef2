/** HashiCorp's own parser's objection to a file, if it has one. Slow to load: keep it away from keystrokes. */
export async function confirmSyntax(path: string, text: string): Promise<string | undefined> {
  try {
    if (path.endsWith('.json')) JSON.parse(text.replace(/^\uFEFF/, ''));
    else await (await import('@cdktf/hcl2json')).parse(path, text);
    return undefined;
  } catch (error) {
    return error instanceof Error ? error.message : String(error);
  }
}
