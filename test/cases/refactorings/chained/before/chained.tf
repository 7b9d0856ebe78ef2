locals {
  parts = ["b", "a"]
}

resource "terraform_data" "keyed_then_renamed" {
  count            = length(local.parts)
  triggers_replace = local.parts[count.index]
}

resource "terraform_data" "renamed_then_keyed" {
  count            = length(local.parts)
  triggers_replace = local.parts[count.index]
}

module "keyed_then_renamed" {
  source = "./part"
  count  = length(local.parts)
  name   = local.parts[count.index]
}

module "renamed_then_keyed" {
  source = "./part"
  count  = length(local.parts)
  name   = local.parts[count.index]
}
