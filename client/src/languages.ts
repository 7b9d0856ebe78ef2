// Claims no file extension, so that HashiCorp's or OpenTofu's extension keeps its highlighting where it is installed.
import { extensions, languages, workspace, type TextDocument } from 'vscode';

const OWN_LANGUAGE = 'tf-lifeguard';

/** Files are selected by language where they can be: with a pattern, `adopt` would make their diagnostics blink. */
export const DOCUMENT_SELECTOR = [
  ...[OWN_LANGUAGE, 'terraform', 'terraform-vars', 'opentofu', 'opentofu-vars'].map((language) => ({ language })),
  { language: 'hcl', pattern: '**/*.{tf,tfvars}' },
  { pattern: '**/*.{tf,tofu,tfvars}.json' },
  { pattern: '**/.tf-lifeguard.json' },
].map((filter) => ({ scheme: 'file', ...filter }));

const VALIDATORS = [
  { id: 'hashicorp.terraform', section: 'terraform' },
  { id: 'opentofu.vscode-opentofu', section: 'opentofu' },
];

export function isAnalysed(document: TextDocument): boolean {
  return languages.match(DOCUMENT_SELECTOR, document) > 0;
}

/** Gives our language to a Terraform file that no other extension has claimed. */
export async function adopt(document: TextDocument): Promise<void> {
  if (document.languageId === 'plaintext' && /\.(tf|tofu|tfvars)$/.test(document.uri.path)) {
    await languages.setTextDocumentLanguage(document, OWN_LANGUAGE);
  }
}

/** Whether an extension that reports syntax errors is enabled, with its language server on. */
export function hasValidator(): boolean {
  return VALIDATORS.some(
    ({ id, section }) =>
      extensions.getExtension(id) && workspace.getConfiguration(section).get('languageServer.enable', true),
  );
}
