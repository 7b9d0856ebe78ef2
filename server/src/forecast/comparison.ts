// The forecast against a prior side: decides every instance that an edit can reach, then finds what is gone.
import type { Deployment } from '../azurerm/deployment';
import type { Files } from '../base/files';
import { qualify } from '../terraform/addresses';
import type { Declaration } from '../terraform/declarations';
import type { ModuleLoader } from '../terraform/loader';
import type { Gap, ResourceInstance } from '../terraform/model';
import { sameValue } from '../terraform/values';
import { Explainer, explanationOf } from './causes';
import type { Cause, Change } from './change';
import { changeOf, causeOf, causeOfUpdate, refusalToDestroy, withSecretsHidden, type Subject } from './changes';
import { unknownIn } from './contrast';
import type { Decision } from './decision';
import { departureOf, unseenDepartures, type Departure } from './deletions';
import { effectOfDifference } from './disruptions';
import { withStoppedVms } from './stopped-vms';
import { attachmentOf } from '../azurerm/effects/attachments';
import { EarlierFiles, type Inputs } from './earlier-files';
import { editAt, repetitionEdit } from './locate';
import { doubtOfExistence, doubtOfReplacing, Planner } from './planner';
import type { Prior, PriorInstance } from './prior';
import { withRenames } from './renames';

export interface Outcome {
  readonly changes: readonly Change[];
  readonly unnoticed: readonly Change[];
  readonly gaps: readonly Gap[];
}

const UNNOTICED = 'The provider compares this block by other fields, so it plans nothing for this edit.';
const TAINTED = 'The state marks it as tainted.';

export class Comparison {
  readonly planner: Planner;
  readonly #explainer: Explainer;
  readonly #files: Files;
  readonly #version: string;
  readonly #gaps: Gap[] = [];

  constructor(
    private readonly current: Deployment,
    loader: ModuleLoader,
    prior: Prior,
    inputs: Inputs,
  ) {
    this.planner = new Planner(current, loader, prior, inputs);
    this.#files = loader.files;
    this.#version = current.release.version;
    this.#explainer = new Explainer(this.planner, loader.files, this.#version);
  }

  run(): Outcome {
    const { configuration, untouched } = this.planner;
    if (untouched?.everything()) return { changes: [], unnoticed: [], gaps: [] };

    const settled = new Set<string>();
    const decisions: Decision[] = [];
    for (const module of configuration.modules()) {
      for (const resource of module.module.resources.values()) {
        if (resource.mode !== 'managed') continue;
        if (untouched?.resource(module, resource)) settled.add(qualify(module.address, resource.address));
        else for (const instance of module.instancesOf(resource)) decisions.push(this.planner.decide(instance));
      }
    }

    const planned = decisions.flatMap((decision) => this.#changeOf(decision) ?? []);
    const created = decisions.filter(({ action }) => action === 'create').map(({ instance }) => instance);
    const gone = withRenames(this.#departures(decisions, settled), created);
    return {
      changes: withSecretsHidden([...withStoppedVms(planned, this.current.configuration), ...gone]),
      unnoticed: decisions.flatMap((decision) => this.#unnoticedOf(decision) ?? []),
      gaps: [...configuration.gaps(), ...this.#gaps, ...decisions.flatMap(gapsOf)],
    };
  }

  #subjectOf(instance: ResourceInstance): Subject {
    return {
      root: this.planner.configuration.root.module.directory,
      address: instance.address,
      type: instance.type,
      instance,
    };
  }

  #changeOf(decision: Decision): Change | undefined {
    const { instance, action, prior, doubt } = decision;
    const subject = this.#subjectOf(instance);
    if (!prior)
      return action === 'no-op'
        ? undefined
        : changeOf(subject, action, [causeOf(this.#explainer.ofCreation(decision), 'none', doubt)]);
    const vanishing = this.#vanishing(decision, prior);
    if (action === 'no-op' && !vanishing) return undefined;

    const isReplaced = action === 'replace' && doubt === undefined;
    const causes = [...this.#replacements(decision), ...(isReplaced ? [] : this.#updates(decision, prior))];
    return changeOf(subject, vanishing ? 'delete' : action, vanishing ? [vanishing, ...causes] : causes);
  }

  #replacements(decision: Decision): Cause[] {
    const { instance, changed, trigger, prior } = decision;
    const mayExist = doubtOfExistence(instance);
    const replacing = changed.filter(({ replaces }) => replaces !== 'no');
    return [
      ...replacing.map((difference) =>
        causeOf(
          this.#explainer.ofDifference(decision, difference),
          'replace',
          doubtOfReplacing(difference) ?? mayExist,
        ),
      ),
      ...(trigger ? [causeOf(this.#explainer.ofTrigger(decision, trigger), 'replace', trigger.doubt ?? mayExist)] : []),
      ...(prior?.isTainted ? [causeOf(explanationOf(editAt(instance.headerSpan), TAINTED), 'replace', undefined)] : []),
    ].map((cause) => ({ ...cause, fails: refusalToDestroy(instance.resource) }));
  }

  #updates(decision: Decision, prior: PriorInstance): Cause[] {
    const { instance, changed } = decision;
    const update = { type: instance.type, instance, before: prior.body, after: instance, version: this.#version };
    return changed
      .filter(({ replaces }) => replaces === 'no')
      .map((difference) => {
        const effect = effectOfDifference(update, difference);
        const isMoot = effect?.stopsAttachedVm && prior.written && !attachmentOf(prior.written);
        const explanation = this.#explainer.ofDifference(decision, difference);
        return causeOfUpdate(explanation, isMoot ? undefined : effect, difference.doubt ?? doubtOfExistence(instance));
      });
  }

  /** An instance that stands for unknown keys loses some of them, perhaps, when what decides them is edited. */
  #vanishing({ instance }: Decision, { written }: PriorInstance): Cause | undefined {
    const { standsFor } = instance;
    if (!standsFor || !written || (written.standsFor && sameValue(written.standsFor, standsFor))) return undefined;
    let [before, after] = [written, instance].map(({ module, resource }) => ({
      module,
      declaration: resource as Declaration,
    }));
    while (before && after?.module.standsFor === standsFor && after.module.parent && after.module.call) {
      const { parent, call } = before.module;
      before = parent && call && { module: parent, declaration: call };
      after = { module: after.module.parent, declaration: after.module.call };
    }
    const edit = after ? repetitionEdit(before, after, this.#files) : editAt(instance.headerSpan);
    return causeOf(
      explanationOf(edit),
      'delete',
      `Which instances remain rests on ${unknownIn(standsFor)}, which is not known.`,
    );
  }

  #departures(decisions: readonly Decision[], settled: ReadonlySet<string>): Departure[] {
    const { prior, configuration } = this.planner;
    const continued = new Set(decisions.map((decision) => decision.prior));
    const departures: Departure[] = [];
    for (const [address, resource] of prior.resources) {
      if (resource.mode !== 'managed' || settled.has(address)) continue;
      for (const instance of resource.instances().values()) {
        const found = continued.has(instance) ? undefined : departureOf(instance, this.planner, this.#files);
        if (found && 'change' in found) departures.push(found);
        else if (found) this.#gaps.push(found);
      }
    }
    if (prior instanceof EarlierFiles) {
      const today = new Map(configuration.modules().map((module) => [module.address, module]));
      for (const earlier of prior.configuration.modules()) {
        this.#gaps.push(...unseenDepartures(earlier, today.get(earlier.address), configuration.root));
      }
    }
    return departures;
  }

  #unnoticedOf(decision: Decision): Change | undefined {
    const { instance, unnoticed, action } = decision;
    if (unnoticed.length === 0 || action === 'replace') return undefined;
    const causes = unnoticed.map((difference) =>
      causeOf({ ...this.#explainer.ofDifference(decision, difference), note: UNNOTICED }, 'none', difference.doubt),
    );
    return changeOf(this.#subjectOf(instance), 'no-op', causes);
  }
}

function gapsOf({ gap, unread, instance }: Decision): Gap[] {
  if (gap || unread.length === 0) return gap ? [gap] : [];
  const reason = `${[...new Set(unread)].join(', ')} of ${instance.resource.address} could not be compared with the baseline.`;
  return [{ span: instance.headerSpan, reason, kind: 'unread' }];
}
