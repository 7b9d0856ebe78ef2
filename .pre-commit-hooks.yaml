- id: tf-lifeguard
  name: Lifeguard for Terraform on Azure
  description: Reports hazards, and edits since HEAD that replace, reimage or stop Azure machines.
  entry: tf-lifeguard check
  language: node
  files: \.(tf|tofu|tfvars)(\.json)?$
  # One run sees all the files, so a module that they share is analysed once.
  require_serial: true
  # Warnings don't stop the commit unless --fail-on says so, but they are still shown.
  verbose: true
