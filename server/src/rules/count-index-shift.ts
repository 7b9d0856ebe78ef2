import { GUARDED, nounOf } from '../azurerm/machines';
import { spanOf, textOf, type Expression } from '../hcl/syntax';
import { childrenOf } from '../hcl/walk';
import type { Argument, ResourceInstance } from '../terraform/model';
import type { Value } from '../terraform/value';
import { isSequence, sameValue } from '../terraform/values';
import { defineRule } from './rule';
import { mentions } from './shared/declared';
import { replacingArguments } from './shared/replacing';
import { functionOf, isUnreadable, trailOf } from './shared/tracing';
import { terraformIssue } from './shared/wording';

const INDEX = /count\.index/;

export const countIndexShift = defineRule({
  id: 'count-index-shift',
  severity: 'information',
  docs: {
    summary: 'With `count` over a list, removing an early element replaces every later instance.',
    why: `
      Terraform knows the instances by position. Removing or inserting an element shifts the later ones to other
      indexes, and where the list feeds an argument that forces replacement, each of them is replaced.`,
    remedy: `
      Use \`for_each\`, with one \`moved\` block for each instance: without them the change destroys them all. The editor
      offers this as a refactoring.`,
    silent: [
      'the count is 0 or 1',
      'names are built from the index alone',
      'the list feeds only arguments that update in place or are ignored',
    ],
    bad: `
      variable "hosts" {
        default = ["amber", "birch"]
      }

      resource "azurerm_linux_virtual_machine" "node" {
        count = length(var.hosts)
        name  = var.hosts[count.index]
      }`,
    good: `
      variable "hosts" {
        default = ["amber", "birch"]
      }

      resource "azurerm_linux_virtual_machine" "node" {
        for_each = toset(var.hosts)
        name     = each.key
      }

      moved {
        from = azurerm_linux_virtual_machine.node[0]
        to   = azurerm_linux_virtual_machine.node["amber"]
      }

      moved {
        from = azurerm_linux_virtual_machine.node[1]
        to   = azurerm_linux_virtual_machine.node["birch"]
      }`,
    reports: [terraformIssue(14275)],
  },
  check({ configuration, release }, report) {
    if (!mentions(configuration, INDEX)) return;
    for (const instance of configuration.instances(...GUARDED)) {
      // One instance speaks for its block, and there is a second only if the count is above 1.
      if (instance.key !== 1 && !(instance.key === undefined && instance.standsFor)) continue;
      const count = instance.resource.attribute('count');
      const lists = count ? listsCounted(instance.module.scope.evaluate(count.node.value, count.site)) : [];
      if (!count || lists.length === 0) continue;
      const shifted = replacingArguments(instance, release.version).find(({ argument }) =>
        readsByIndex(argument, lists, instance),
      );
      if (!shifted) continue;
      report({
        subject: instance,
        span: spanOf(count.site, count.node),
        message: `Removing or inserting an early element of the list changes ${shifted.name} of every later ${nounOf(instance.type)}, and replaces it. Use for_each, with a moved block for each instance.`,
        related: [{ span: shifted.argument.span, label: 'Reads the list by position' }],
      });
    }
  },
});

/** The lists whose length gives a count, and whose elements can shift. */
function listsCounted(count: Value): Value[] {
  return trailOf(count)
    .flatMap((step) => (functionOf(step) === 'length' ? (step.origin?.inputs ?? []) : []))
    .filter((list) => !isUnreadable(list) && !followsOthers(list));
}

/** A list of numbers in a row can't shift, and one of resources shifts only if their own block does. */
function followsOthers(list: Value): boolean {
  return trailOf(list).some((step) => functionOf(step) === 'range' || isCountedResource(step));
}

function isCountedResource(value: Value): boolean {
  const first = isSequence(value) ? value.items[0] : value.kind === 'symbol' ? value.sample?.().value : undefined;
  return first?.kind === 'symbol' && first.instance?.resource.attribute('count') !== undefined;
}

function readsByIndex({ attribute, site }: Argument, lists: readonly Value[], { scope }: ResourceInstance): boolean {
  const reads = (node: Expression): boolean => {
    const [list, key] =
      node.kind === 'index'
        ? [node.target, node.key]
        : node.kind === 'call' && node.name === 'element'
          ? node.args
          : [];
    const isByIndex = list && key && INDEX.test(textOf(site, key));
    return (
      (isByIndex && lists.some((counted) => sameValue(counted, scope.evaluate(list, site)))) ||
      childrenOf(node).some(reads)
    );
  };
  return attribute !== undefined && reads(attribute.value);
}
