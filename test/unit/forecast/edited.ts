// An edit is written once, as git's word diff prints it: `size = [-"a"-]{+"b"+}`. `#- name` starts a file.
import type { Span } from '../../../server/src/base/span';
import type { Files } from '../../support/edit-cases';
import { forecastEdit } from '../../support/forecast';
import { ROOT } from '../../support/memory-files';
import { filesOf } from '../../support/rule-harness';

const REMOVED = /\[-([^]*?)-\]/g;
const ADDED = /\{\+([^]*?)\+\}/g;

export const oldSide = (source: string) => source.replace(ADDED, '').replace(REMOVED, '$1');
export const newSide = (source: string) => source.replace(REMOVED, '').replace(ADDED, '$1');

export const forecastOf = (source: string) => forecastEdit(filesOf(oldSide(source)), filesOf(newSide(source)));

/** Such as `azurerm_subnet.a replace`, or `azurerm_linux_virtual_machine.a update restart?` where only possible. */
export function summaryOf({ changes }: ReturnType<typeof forecastOf>): string[] {
  const lines = changes.map(({ address, action, disruption, certainty }) => {
    return `${address} ${action}${disruption === 'none' ? '' : ` ${disruption}`}${certainty === 'possible' ? '?' : ''}`;
  });
  return lines.sort();
}

export function textAt(files: Files, { file, start, end }: Span): string {
  const name = file.slice(ROOT.length + 1);
  return `${name}: ${files[name].slice(start, end)}`;
}
