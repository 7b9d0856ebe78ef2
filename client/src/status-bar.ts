import { StatusBarAlignment, ThemeColor, window, type StatusBarItem } from 'vscode';
import { SECTION, type Overview, type RootSummary } from '../../server/src/lsp/contract';
import { FORECAST_VIEW } from './forecast-view';
import { PICK_BASELINE, PICK_VAR_FILES } from './pickers';
import { baselinesOf, countHarmful, varFilesOf, verdict, withoutIcons } from './status';

const WARNING = new ThemeColor('statusBarItem.warningBackground');

export class StatusBar {
  private readonly forecast = createItem('forecast', 'Lifeguard: Forecast', `${FORECAST_VIEW}.focus`);
  private readonly baseline = createItem('baseline', 'Lifeguard: Baseline', PICK_BASELINE);
  private readonly varFiles = createItem('varFiles', 'Lifeguard: Variable Files', PICK_VAR_FILES);

  show(overview: Overview | undefined): void {
    const active = overview?.roots.filter(({ isActive }) => isActive) ?? [];
    const isHarmful = overview !== undefined && countHarmful(overview) > 0;
    setVisible(this.forecast, isHarmful || active.length > 0);
    setVisible(this.baseline, active.length > 0);
    setVisible(this.varFiles, active.length > 0);
    if (!overview) return;

    this.forecast.text = `$(shield) ${verdict(overview)}`;
    this.forecast.tooltip = 'Show what terraform apply would do to running resources';
    this.forecast.backgroundColor = isHarmful ? WARNING : undefined;
    this.showBaseline(active);
    this.varFiles.text = `$(symbol-variable) ${withoutIcons(varFilesOf(active))}`;
    this.varFiles.tooltip = 'Choose the variable files of the forecast';
  }

  dispose(): void {
    for (const item of [this.forecast, this.baseline, this.varFiles]) item.dispose();
  }

  private showBaseline(roots: readonly RootSummary[]): void {
    const warnings = roots.flatMap((root) => root.warnings);
    const isStale = warnings.length > 0;
    this.baseline.text = `$(git-compare) ${withoutIcons(baselinesOf(roots))}${isStale ? ' (out of date)' : ''}`;
    this.baseline.tooltip = [...warnings, 'Choose what the configuration is compared with'].join('\n');
    this.baseline.backgroundColor = isStale ? WARNING : undefined;
  }
}

function createItem(id: string, name: string, command: string): StatusBarItem {
  const item = window.createStatusBarItem(`${SECTION}.${id}`, StatusBarAlignment.Left, 0);
  item.name = name;
  item.command = command;
  return item;
}

function setVisible(item: StatusBarItem, isVisible: boolean): void {
  if (isVisible) item.show();
  else item.hide();
}
