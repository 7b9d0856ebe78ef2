/** "a", "a and b", "a, b and c", or "a, b, c and 4 more". */
export function listed(names: readonly string[], most = 3): string {
  const shown = names.length > most ? [...names.slice(0, most), `${names.length - most} more`] : names;
  return shown.length > 1 ? `${shown.slice(0, -1).join(', ')} and ${shown.at(-1)}` : (shown[0] ?? '');
}

export const providerIssue = (id: number): string =>
  `https://github.com/hashicorp/terraform-provider-azurerm/issues/${id}`;
export const terraformIssue = (id: number): string => `https://github.com/hashicorp/terraform/issues/${id}`;

export const sentence = (clause: string): string => `${clause.charAt(0).toUpperCase()}${clause.slice(1)}.`;
