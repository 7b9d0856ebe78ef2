import { parseFile } from './parse';

/**
 * The objection of HashiCorp's own parser to a file, if it has one. Slow to load: keep it away from keystrokes.
 * It reads no JSON, which needs no second opinion.
 */
export async function confirmSyntax(path: string, text: string): Promise<string | undefined> {
  if (path.endsWith('.json')) return parseFile(path, text).problems[0]?.message;
  const { parse } = await import('@cdktf/hcl2json');
  try {
    await parse(path, text);
    return undefined;
  } catch (error) {
    const { message } = error as Error;
    // Some valid HCL has no JSON form, such as blocks of one type with different numbers of labels.
    return message.startsWith('convert to HCL') ? undefined : message.replace(/^parse config: \[(.*)\]$/s, '$1');
  }
}
