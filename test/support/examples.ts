import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const FOLDER = join(__dirname, '../../examples');

export function loadExamples() {
  return readdirSync(FOLDER).map((id) => ({
    id,
    files: { 'main.tf': readFileSync(join(FOLDER, id, 'main.tf'), 'utf8') },
  }));
}
