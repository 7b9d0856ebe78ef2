locals {
  parts = ["b", "a"]
}

resource "terraform_data" "first" {
  for_each         = toset(local.parts)
  triggers_replace = each.value
}

moved {
  from = terraform_data.keyed_then_renamed
  to   = terraform_data.first
}

moved {
  from = terraform_data.keyed_then_renamed[0]
  to   = terraform_data.keyed_then_renamed["b"]
}

moved {
  from = terraform_data.keyed_then_renamed[1]
  to   = terraform_data.keyed_then_renamed["a"]
}

resource "terraform_data" "second" {
  for_each         = toset(local.parts)
  triggers_replace = each.value
}

moved {
  from = terraform_data.second[0]
  to   = terraform_data.second["b"]
}

moved {
  from = terraform_data.second[1]
  to   = terraform_data.second["a"]
}

moved {
  from = terraform_data.renamed_then_keyed
  to   = terraform_data.second
}

module "first" {
  source   = "./part"
  for_each = toset(local.parts)
  name     = each.value
}

moved {
  from = module.keyed_then_renamed
  to   = module.first
}

moved {
  from = module.keyed_then_renamed[0]
  to   = module.keyed_then_renamed["b"]
}

moved {
  from = module.keyed_then_renamed[1]
  to   = module.keyed_then_renamed["a"]
}

module "second" {
  source   = "./part"
  for_each = toset(local.parts)
  name     = each.value
}

moved {
  from = module.second[0]
  to   = module.second["b"]
}

moved {
  from = module.second[1]
  to   = module.second["a"]
}

moved {
  from = module.renamed_then_keyed
  to   = module.second
}
