// Hides the findings that comments suppress, and reports the comments that are wrong or hide nothing.
import { groupBy } from '../base/collections';
import { dirname } from '../base/paths';
import { covers, type Extent, type TextEdit } from '../base/span';
import { suggestion } from '../base/suggestion';
import { insertCommentAbove } from '../hcl/edit';
import type { HclFile } from '../hcl/syntax';
import type { Finding, Fix } from '../rules/finding';
import { RULES, ruleById } from '../rules/index';
import { invalidSuppression } from '../rules/invalid-suppression';
import type { Rule } from '../rules/rule';
import { unusedSuppression } from '../rules/unused-suppression';
import type { Gap } from '../terraform/model';
import { directivesIn, IGNORE, IGNORE_FILE, lineAround, type Directive, type NamedRule } from './directives';

interface Circumstances {
  isOn(rule: string, file: string): boolean;
  readonly gaps: readonly Gap[];
}

const isWellFormed = ({ keyword, hasColon, rules }: Directive): boolean =>
  (keyword === IGNORE || keyword === IGNORE_FILE) && hasColon && rules.length > 0;

export function applySuppressions(
  findings: readonly Finding[],
  files: Iterable<HclFile>,
  circumstances: Circumstances,
): Finding[] {
  const byFile = groupBy(findings, ({ span }) => span.file);
  const hidden = new Set<Finding>();
  const complaints: Finding[] = [];
  for (const file of files) {
    const directives = directivesIn(file);
    if (directives.length === 0) continue;
    const used = new Set<NamedRule>();
    const hide = (candidates: readonly Finding[]): void => {
      const byRule = groupBy(candidates, ({ rule }) => rule);
      for (const directive of directives.filter(isWellFormed)) {
        for (const named of directive.rules) {
          for (const finding of byRule.get(named.id) ?? []) {
            if (!covers(directive.covers, finding.span.start)) continue;
            hidden.add(finding);
            used.add(named);
          }
        }
      }
    };
    hide(byFile.get(file.path) ?? []);
    const isIdle = (named: NamedRule): boolean =>
      !used.has(named) && wouldHaveFired(named.id, file.path, circumstances);
    const own = directives.flatMap((directive) => complaintsAbout(file, directive, isIdle));
    hide(own);
    complaints.push(...own);
  }
  return [...findings, ...complaints].filter((finding) => !hidden.has(finding));
}

/** Whether the rule's silence means that its finding is gone. The forecast's rules are silent between edits. */
function wouldHaveFired(rule: string, file: string, { isOn, gaps }: Circumstances): boolean {
  const isPartlyRead = gaps.some(({ kind, span }) => kind !== 'unread' && dirname(span.file) === dirname(file));
  const { check, docs } = ruleById(rule) ?? {};
  return isOn(rule, file) && check !== undefined && docs?.before === undefined && !isPartlyRead;
}

function complaintsAbout(file: HclFile, directive: Directive, isIdle: (rule: NamedRule) => boolean): Finding[] {
  const complain = ({ id, severity }: Rule, { start, end }: Extent, message: string, ...fixes: Fix[]): Finding => ({
    rule: id,
    severity,
    message,
    address: undefined,
    span: { file: file.path, start, end },
    related: [],
    fixes: () => fixes,
  });
  if (!isWellFormed(directive)) {
    const message = `This comment hides nothing. Write "# ${IGNORE}: rule-id # reason" or "# ${IGNORE_FILE}: rule-id".`;
    return [complain(invalidSuppression, directive.comment, message)];
  }
  return directive.rules.flatMap((named) => {
    if (!ruleById(named.id)) {
      const hint =
        suggestion(
          named.id,
          RULES.map(({ id }) => id),
        ) || ' A reason goes after a second #.';
      return [complain(invalidSuppression, named, `There is no rule ${named.id}, so this hides nothing.${hint}`)];
    }
    const removal: Fix = {
      title: 'Remove the unused suppression',
      safety: 'unsafe',
      edits: () => [removalOf(file, directive, named)],
    };
    return isIdle(named)
      ? [
          complain(
            unusedSuppression,
            named,
            `Nothing here is reported as ${named.id}. Remove this suppression.`,
            removal,
          ),
        ]
      : [];
  });
}

function removalOf({ path, text }: HclFile, { rules, comment }: Directive, named: NamedRule): TextEdit {
  const at = rules.indexOf(named);
  const [previous, next] = [rules[at - 1], rules[at + 1]];
  if (previous) return { file: path, start: previous.end, end: named.end, text: '' };
  if (next) return { file: path, start: named.start, end: next.start, text: '' };
  const line = lineAround(text, comment.start);
  const code = text.slice(line.start, comment.start).trimEnd();
  const isAlone = code === '' && text.slice(comment.end, line.end).trim() === '';
  const end = isAlone
    ? text.indexOf('\n', line.end) + 1 || text.length
    : comment.start + text.slice(comment.start, comment.end).trimEnd().length;
  return { file: path, start: line.start + code.length, end, text: '' };
}

export function suppressionFix(file: HclFile, { rule, span }: Finding): Fix | undefined {
  // A comment about a comment is no use: that one is to be corrected or removed.
  if (file.isJson || !ruleById(rule)?.check) return undefined;
  const edits = (): TextEdit[] => {
    const line = lineAround(file.text, span.start);
    const above = directivesIn(file).find(
      (each) => isWellFormed(each) && each.keyword === IGNORE && each.covers.start === line.start,
    );
    const last = above?.rules.at(-1);
    if (last) return [{ file: file.path, start: last.end, end: last.end, text: `, ${rule}` }];
    return insertCommentAbove(file, span.start, `${IGNORE}: ${rule}`);
  };
  return { title: `Suppress ${rule} here`, safety: 'manual', edits };
}
