// The addresses of the upstream reports that rules' pages cite.

export const providerIssue = (id: number): string =>
  `https://github.com/hashicorp/terraform-provider-azurerm/issues/${id}`;

export const terraformIssue = (id: number): string => `https://github.com/hashicorp/terraform/issues/${id}`;
