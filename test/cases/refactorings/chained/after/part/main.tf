variable "name" {}

resource "terraform_data" "part" {
  triggers_replace = var.name
}
