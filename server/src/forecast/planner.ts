// Decides each instance's action, and answers references to resources as Terraform does while it plans.
import { azurermReader } from '../azurerm/attributes';
import type { Deployment } from '../azurerm/deployment';
import { computedAttribute } from '../terraform/attributes';
import { configure } from '../terraform/configuration';
import { importOf } from '../terraform/imports';
import type { ModuleLoader } from '../terraform/loader';
import type { AttributeReader, Configuration, ResourceInstance } from '../terraform/model';
import type { Value } from '../terraform/value';
import { symbol } from '../terraform/values';
import { absenceOf } from './absence';
import { addressOf } from './address';
import { isUnreadable, unknownIn } from './contrast';
import type { Decision } from './decision';
import { diff } from './diff';
import { NO_DIFFERENCES, replacesSurely, strongest, type Difference } from './difference';
import { EarlierFiles, type Inputs } from './earlier-files';
import { deferralOf, triggerOf } from './influences';
import { Lineage } from './moves';
import { isPending, Outlook } from './outlook';
import type { Prior, PriorInstance } from './prior';
import { Untouched } from './untouched';

/** The doubt of the surest of them. */
function leastDoubt(doubts: readonly (string | undefined)[]): string | undefined {
  return doubts.includes(undefined) ? undefined : doubts[0];
}

export function doubtOfReplacing({ doubt, replaces, path }: Difference): string | undefined {
  return doubt ?? (replaces === 'maybe' ? `Whether this change to ${path} replaces it is not known.` : undefined);
}

export function doubtOfExistence({ standsFor }: ResourceInstance): string | undefined {
  return standsFor && `Its instances rest on ${unknownIn(standsFor)}, which is not known.`;
}

export class Planner {
  /** Today's files, evaluated with what is planned. */
  readonly configuration: Configuration;
  readonly lineage: Lineage;
  readonly outlook: Outlook;
  readonly untouched: Untouched | undefined;
  readonly #readConfigured: AttributeReader;
  readonly #decisions = new Map<ResourceInstance, Decision>();

  constructor(
    private readonly current: Deployment,
    loader: ModuleLoader,
    readonly prior: Prior,
    inputs: Inputs,
  ) {
    const { directory } = current.configuration.root.module;
    this.#readConfigured = azurermReader(current.release);
    this.configuration = configure(loader, directory, {
      ...inputs,
      readAttribute: (instance, name) => this.read(instance, name),
    });
    this.lineage = new Lineage(prior, current.configuration);
    this.outlook = new Outlook(this, prior.configuration === undefined);
    this.untouched = prior instanceof EarlierFiles ? new Untouched(prior, current.configuration, loader) : undefined;
  }

  decide(instance: ResourceInstance): Decision {
    let decision = this.#decisions.get(instance);
    if (decision) return decision;
    const prior = this.lineage.priorOf(instance);
    const unchanged: Decision = { ...NO_DIFFERENCES, instance, prior, action: 'no-op', doubt: undefined };
    // Terraform refuses a cycle. Here one that comes round again finds this instance unchanged.
    this.#decisions.set(instance, unchanged);
    if (prior && this.untouched?.resource(instance.module, instance.resource)) return unchanged;

    if (instance.standsFor && (isUnreadable(instance.standsFor) || !this.prior.configuration)) {
      const reason = `The instances of ${instance.address} rest on ${unknownIn(instance.standsFor)}, so they were not compared.`;
      decision = { ...unchanged, gap: { span: instance.headerSpan, reason, kind: 'unread' } };
    } else {
      decision = prior ? this.#continued(unchanged, prior) : this.#new(unchanged);
    }
    if (instance.resource.mode === 'data') decision = { ...decision, deferral: deferralOf(instance, this) };
    this.#decisions.set(instance, decision);
    return decision;
  }

  /** What is unchanged or ignored keeps its prior value, under whatever address it had. */
  read(instance: ResourceInstance, attribute: string): Value {
    const decision = this.decide(instance);
    const { prior, gap, changed, action } = decision;
    if (gap && !prior) return symbol(`broken(${gap.reason})`, { kind: 'broken', name: gap.reason });
    if (action === 'import' && attribute === 'id') return this.outlook.importedId(instance);
    if (action === 'update' && instance.resource.mode === 'managed' && isPending(decision, attribute))
      return computedAttribute(instance, attribute);
    const isAnew = isPending(decision, attribute) || (instance.resource.mode === 'data' && changed.length > 0);
    const isEdited = (path: string): boolean => path.split('.')[0] === attribute;
    if (!prior || gap || isAnew || changed.some(({ path }) => isEdited(path)) || decision.unread.some(isEdited)) {
      return this.#readConfigured(instance, attribute);
    }
    return prior.attribute(attribute);
  }

  #new(unchanged: Decision): Decision {
    const { instance } = unchanged;
    if (instance.resource.mode === 'data') return unchanged;
    const absence = this.prior.configuration && absenceOf(this.prior.configuration, addressOf(instance));
    if (absence?.gap) {
      const reason = `${instance.address} was not compared, because the baseline could not be read: ${absence.gap.reason}`;
      return { ...unchanged, gap: { span: instance.headerSpan, reason, kind: 'unread' } };
    }
    const mayExist = absence?.undecided && `It may exist already: ${unknownIn(absence.undecided)} is not known.`;
    return {
      ...unchanged,
      action: importOf(instance) ? 'import' : 'create',
      doubt: doubtOfExistence(instance) ?? mayExist,
      absence,
    };
  }

  #continued(unchanged: Decision, prior: PriorInstance): Decision {
    const { instance } = unchanged;
    const { type, resource } = instance;
    const versions = { before: this.prior.version, after: this.current.release.version };
    const { compare } = this.outlook;
    const differences = diff({
      type,
      mode: resource.mode,
      before: prior.body,
      after: instance,
      resource,
      versions,
      compare,
    });
    const { changed } = differences;
    const decided = (action: Decision['action'], doubts: readonly (string | undefined)[]): Decision => ({
      ...unchanged,
      ...differences,
      action,
      doubt: doubtOfExistence(instance) ?? leastDoubt(doubts),
    });

    if (resource.mode === 'managed') {
      const trigger = triggerOf(instance, this);
      if (trigger || prior.isTainted || strongest(changed.map(replacesSurely)) !== 'no') {
        const doubts = changed.filter(({ replaces }) => replaces !== 'no').map(doubtOfReplacing);
        if (trigger || prior.isTainted) doubts.push(trigger?.doubt);
        return { ...decided('replace', doubts), trigger };
      }
    }
    return decided(
      changed.length > 0 ? 'update' : 'no-op',
      changed.map(({ doubt }) => doubt),
    );
  }
}
