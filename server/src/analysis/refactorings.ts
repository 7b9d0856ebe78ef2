// From a place in a file to the refactorings of the block there.
import type { Span } from '../base/span';
import type { Item } from '../hcl/syntax';
import { refactoringsAt, remedyFor } from '../refactor';
import type { Refactoring } from '../refactor/refactoring';
import { renamingAt, type Renaming } from '../refactor/rename';
import type { Setting } from '../refactor/target';
import type { Finding, Fix } from '../rules/finding';
import { itemAt, usesOfFile } from './advice/sites';
import type { Root } from './root';

export function blockRefactorings(roots: readonly Root[], span: Span): Refactoring[] {
  const place = placeOf(roots, span.file, span.start);
  return place ? refactoringsAt(...place) : [];
}

export function renamingIn(roots: readonly Root[], path: string, offset: number): Renaming | undefined {
  const place = placeOf(roots, path, offset);
  return place && renamingAt(...place);
}

export function remedyOf(roots: readonly Root[], { rule, span }: Finding): Fix | undefined {
  const place = placeOf(roots, span.file, span.start);
  const remedy = place && remedyFor(rule, place[0], place[1]);
  return remedy && !remedy.disabled ? { title: remedy.title, safety: 'manual', edits: remedy.edits } : undefined;
}

function placeOf(roots: readonly Root[], path: string, offset: number): [Setting, Item, number] | undefined {
  const deployments = roots.map(({ deployment }) => deployment);
  const uses = usesOfFile(deployments, path);
  const module = uses[0]?.module.module;
  const file = module?.files.find((each) => each.path === path);
  const item = file && itemAt(file, offset);
  if (!module || !item) return undefined;
  const setting: Setting = {
    module,
    uses,
    variants: () =>
      roots.flatMap((root) =>
        root.variants().map(({ file, deployment }) => ({ file, uses: usesOfFile([deployment], path) })),
      ),
    changes: () => roots.flatMap(({ context }) => context.comparison?.changes ?? []),
  };
  return [setting, item, offset - item.offset];
}
