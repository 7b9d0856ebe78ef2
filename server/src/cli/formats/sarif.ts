import type { Location, Log, Message, ReportingDescriptor, Result } from 'sarif';
import { name, version } from '../../../../package.json';
import type { Span } from '../../base/span';
import type { Finding, Severity } from '../../rules/finding';
import { RULES } from '../../rules/index';
import { rulePage } from '../../rules/page';
import type { Rule } from '../../rules/rule';
import type { Outcome } from '../outcome';
import type { Sources } from '../sources';
import { toJson } from './json';

const LEVELS: Record<Severity, Result.level> = {
  error: 'error',
  warning: 'warning',
  information: 'note',
  hint: 'note',
};

/** In a SARIF message, `[text](target)` is a link and `{0}` a placeholder. */
function messageOf(text: string): Message {
  return { text: text.replace(/\](?=\()/g, '] ').replace(/\{\d+\}/g, '{$&}') };
}

function locationOf(span: Span, sources: Sources): Location {
  const { start, end } = sources.rangeOf(span);
  return {
    physicalLocation: {
      artifactLocation: { uri: sources.nameOf(span.file).split('/').map(encodeURIComponent).join('/') },
      region: { startLine: start.line, startColumn: start.column, endLine: end.line, endColumn: end.column },
    },
  };
}

function descriptorOf(rule: Rule): ReportingDescriptor {
  const page = rulePage(rule);
  return {
    id: rule.id,
    shortDescription: { text: rule.docs.summary },
    fullDescription: { text: rule.docs.summary },
    help: { text: page, markdown: page },
    defaultConfiguration: { level: LEVELS[rule.severity] },
  };
}

function resultOf(
  { rule, severity, message, span, related }: Finding,
  rules: readonly Rule[],
  sources: Sources,
): Result {
  return {
    ruleId: rule,
    ruleIndex: rules.findIndex(({ id }) => id === rule),
    level: LEVELS[severity],
    message: messageOf(message),
    locations: [locationOf(span, sources)],
    relatedLocations: related.map((link, id) => ({
      id,
      message: messageOf(link.label),
      ...locationOf(link.span, sources),
    })),
  };
}

export function sarif({ findings, notAnalysed, baseline, notes, sources }: Outcome): string {
  const rules = RULES.filter(({ id }) => findings.some(({ rule }) => rule === id));
  const toolExecutionNotifications = [
    ...notAnalysed.map(({ span, reason }) => ({
      level: 'warning' as const,
      message: messageOf(`Not analysed: ${reason}`),
      locations: [locationOf(span, sources)],
    })),
    ...[`Baseline: ${baseline}`, ...notes].map((note) => ({ level: 'note' as const, message: messageOf(note) })),
  ];
  const log: Log = {
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [
      {
        tool: { driver: { name, version, rules: rules.map(descriptorOf) } },
        invocations: [{ executionSuccessful: true, toolExecutionNotifications }],
        columnKind: 'utf16CodeUnits',
        results: findings.map((finding) => resultOf(finding, rules, sources)),
      },
    ],
  };
  return toJson(log);
}
