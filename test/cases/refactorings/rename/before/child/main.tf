variable "note" {}

resource "terraform_data" "old" {
  triggers_replace = var.note
}

output "note" {
  value = terraform_data.old.triggers_replace
}
