// The versions of Terraform and of a provider that a configuration asks for.
import { remember } from '../base/collections';
import { resolvePath } from '../base/paths';
import type { Attribute, Block, Expression } from '../hcl/syntax';
import { type Allowed, allowedBy, allowsOnly, allowsSome, parseVersion, type VersionRange } from './constraints';
import type { Module } from './declarations';
import type { ModuleLoader } from './loader';
import type { Configuration } from './model';

const LOCK_FILE = '.terraform.lock.hcl';

const terraformVersions = new WeakMap<Configuration, Allowed>();

/** Whether `required_version` leaves some Terraform in the range. */
export function allowsTerraform(configuration: Configuration, range: VersionRange): boolean {
  return allowsSome(allowedTerraform(configuration), range);
}

/** Whether `required_version` leaves no Terraform outside the range: `{ to: '0.11' }` asks for "only 0.11". */
export function requiresTerraform(configuration: Configuration, range: VersionRange): boolean {
  return allowsOnly(allowedTerraform(configuration), range);
}

/** The constraints that the root and the modules it calls put on one of HashiCorp's providers. */
export function providerConstraints(configuration: Configuration, provider: string): string[] {
  return configuration.declaredModules().flatMap((module) => constraintsIn(module, provider));
}

/** The version of one of HashiCorp's providers in a root module's lock file, from any registry. */
export function lockedVersion(loader: ModuleLoader, directory: string, provider: string): string | undefined {
  // One that can't be read pins nothing.
  const entry = loader
    .parseOrReport(resolvePath(directory, LOCK_FILE), [])
    ?.items.find(({ type, labels: [source = ''] }) => type === 'provider' && isSourceOf(provider, source));
  const version = entry?.syntax.kind === 'block' ? textIn(entry.syntax.attributes.get('version')?.value) : undefined;
  return version && parseVersion(version);
}

function allowedTerraform(configuration: Configuration): Allowed {
  return remember(terraformVersions, configuration, () =>
    allowedBy(
      configuration
        .declaredModules()
        .flatMap((module) => module.unnamed('terraform'))
        .flatMap((settings) => textIn(settings.attribute('required_version')?.node.value) ?? []),
    ),
  );
}

function constraintsIn(module: Module, provider: string): string[] {
  const required = requirementsIn(module);
  const localNames = [...required.keys(), provider].filter((name) =>
    isSourceOf(provider, textIn(member(required.get(name), 'source')) ?? name),
  );
  const inRequirements = localNames.map((name) => member(required.get(name), 'version') ?? required.get(name));
  const inProviderBlocks = [...module.providers.values()]
    .filter(({ name }) => localNames.includes(name))
    .map((declaration) => declaration.attribute('version')?.node.value);
  return [...new Set([...inRequirements, ...inProviderBlocks].flatMap((version) => textIn(version) ?? []))];
}

/** The entries of `required_providers` by local name: a constraint, or an object with `source` and `version`. */
function requirementsIn(module: Module): Map<string, Expression> {
  const blocks: Block[] = module
    .unnamed('terraform')
    .flatMap((settings) => settings.blocks('required_providers'))
    .map(({ node }) => node);
  const entries: Attribute[] = blocks.flatMap((block) => [...block.attributes.values()]);
  return new Map(entries.map(({ name, value }) => [name, value]));
}

function isSourceOf(provider: string, source: string): boolean {
  const [type, namespace = 'hashicorp'] = source.toLowerCase().split('/').reverse();
  return type === provider && ['hashicorp', 'opentofu', 'terraform-providers', '-'].includes(namespace);
}

function member(expression: Expression | undefined, name: string): Expression | undefined {
  return expression?.kind === 'object' ? expression.items.find(({ key }) => textIn(key) === name)?.value : undefined;
}

/** Terraform evaluates nothing where it reads versions. */
function textIn(expression: Expression | undefined): string | undefined {
  return expression?.kind === 'literal' && expression.value !== null ? String(expression.value) : undefined;
}
