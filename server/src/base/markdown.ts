/** A code span on one line, which no text can break out of. */
export function codeSpan(text: string): string {
  const line = text.replace(/\s/g, ' ');
  const longestRun = (line.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0);
  const fence = '`'.repeat(longestRun + 1);
  const padding = longestRun > 0 ? ' ' : '';
  return fence + padding + line + padding + fence;
}
