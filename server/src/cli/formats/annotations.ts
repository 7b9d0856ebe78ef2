// The log commands by which GitHub Actions and Azure Pipelines attach a message to a line.
import type { Span } from '../../base/span';
import type { Severity } from '../../rules/finding';
import type { Outcome } from '../outcome';
import type { Range } from '../sources';
import { checkSummary } from './check-text';
import { printable } from './terminal';

interface Annotation extends Range {
  readonly severity: Severity;
  readonly title: string;
  readonly message: string;
  readonly file: string;
}

function annotate(outcome: Outcome, command: (annotation: Annotation) => string): string {
  const { findings, notAnalysed, baseline, notes, sources } = outcome;
  const line = (severity: Severity, title: string, message: string, span: Span): string =>
    command({
      severity,
      title,
      message: printable(message),
      file: printable(sources.nameOf(span.file)),
      ...sources.rangeOf(span),
    });
  const lines = [
    ...findings.map(({ severity, rule, message, span }) => line(severity, rule, message, span)),
    ...notAnalysed.map(({ span, reason }) => line('warning', 'not-analysed', `Not analysed: ${reason}`, span)),
    ...[`Baseline: ${baseline}`, ...notes, checkSummary(outcome)].map(printable),
  ];
  return `${lines.join('\n')}\n`;
}

export function githubAnnotations(outcome: Outcome): string {
  const levels = { error: 'error', warning: 'warning', information: 'notice', hint: 'notice' };
  return annotate(outcome, ({ severity, title, message, file, start, end }) => {
    // GitHub takes columns only for an annotation on one line.
    const columns = start.line === end.line ? `,col=${start.column},endColumn=${end.column}` : '';
    const place = `file=${file.replace(/[%:,]/g, encodeURIComponent)},line=${start.line},endLine=${end.line}${columns}`;
    return `::${levels[severity]} ${place},title=${title}::${message.replaceAll('%', '%25')}`;
  });
}

export function azureAnnotations(outcome: Outcome): string {
  const escape = (text: string): string => text.replaceAll('%', '%AZP25');
  return annotate(outcome, ({ severity, title, message, file, start }) => {
    // Azure Pipelines knows only errors and warnings, so the milder findings say what they are.
    const [type, prefix] =
      severity === 'error' || severity === 'warning' ? [severity, ''] : ['warning', `(${severity}) `];
    const place = `sourcepath=${escape(file).replace(/[;\]]/g, encodeURIComponent)};linenumber=${start.line};columnnumber=${start.column}`;
    return `##vso[task.logissue type=${type};${place};code=${title};]${prefix}${escape(message)}`;
  });
}
