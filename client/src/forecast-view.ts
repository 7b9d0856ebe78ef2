import { EventEmitter, window } from 'vscode';
import { SECTION, type Overview } from '../../server/src/lsp/contract';
import { forecastRows, type Row } from './forecast-rows';
import { countHarmful, verdict } from './status';

export const FORECAST_VIEW = `${SECTION}.forecast`;

export class ForecastView {
  private overview: Overview | undefined;
  private readonly changed = new EventEmitter<void>();
  private readonly view = window.createTreeView<Row>(FORECAST_VIEW, {
    treeDataProvider: {
      onDidChangeTreeData: this.changed.event,
      getTreeItem: (row) => row,
      getChildren: (row) => (row ? [...(row.children ?? [])] : this.overview && forecastRows(this.overview)),
    },
  });

  show(overview: Overview | undefined): void {
    this.overview = overview;
    const harmful = overview ? countHarmful(overview) : 0;
    const summary = overview?.roots.length ? verdict(overview) : undefined;
    this.view.badge = { value: harmful, tooltip: summary ?? '' };
    this.view.message = harmful === 0 ? summary : undefined;
    this.changed.fire();
  }

  dispose(): void {
    this.view.dispose();
    this.changed.dispose();
  }
}
