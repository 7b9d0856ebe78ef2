variable "note" {}

resource "terraform_data" "current" {
  triggers_replace = var.note
}

moved {
  from = terraform_data.old
  to   = terraform_data.current
}

output "note" {
  value = terraform_data.current.triggers_replace
}
