import type { Span, TextEdit } from '../base/span';
import type { Disruption } from '../azurerm/disruption';
import type { Gap, ResourceInstance } from '../terraform/model';

export type Action = 'create' | 'update' | 'replace' | 'delete' | 'import' | 'forget' | 'no-op';

/** One hop from an edit to the resource that it reaches. */
export interface Link {
  readonly span: Span;
  readonly label: string;
}

export interface Cause {
  /** The argument that changes, without indexes; empty where the whole resource comes or goes. */
  readonly path: string;
  /** What the user edited, in today's text; for something removed, the nearest place that is left. */
  readonly span: Span;
  /** From the edit to the resource. */
  readonly chain: readonly Link[];
  /** The argument in the resource's own block, where it is written. */
  readonly argumentSpan: Span | undefined;
  /** What this cause does by itself. */
  readonly effect: 'replace' | 'delete' | Disruption;
  readonly certain: boolean;
  /** A sentence or none: why it is only possible, what it cascades from, or that the edit does nothing. */
  readonly note: string | undefined;
  /** Fit to show: undefined where a value is sensitive, or has no short form. */
  readonly values: { readonly before: string; readonly after: string } | undefined;
  /** The text at `span` is, or feeds, a secret, and code frames must mask it. */
  readonly sensitive: boolean;
  /** Puts the edited text back, where that is one clear edit. */
  readonly revert: readonly TextEdit[] | undefined;
}

export interface Change {
  /** The root module's folder. */
  readonly root: string;
  readonly address: string;
  readonly type: string;
  readonly action: Action;
  /** The provider's own calls on what survives. */
  readonly disruption: Disruption;
  /** What Azure then does unasked. */
  readonly azureDisruption: Disruption;
  readonly certainty: 'certain' | 'possible';
  /** Why Terraform or Azure will refuse. */
  readonly fails: string | undefined;
  /** Worst first. */
  readonly causes: readonly Cause[];
  /** Undefined for what is no longer in the configuration. */
  readonly instance: ResourceInstance | undefined;
}

export interface Forecast {
  readonly changes: readonly Change[];
  readonly gaps: readonly Gap[];
}
