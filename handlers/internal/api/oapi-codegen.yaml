package: api
output: api.gen.go
generate:
  models: true
  echo-server: true
compatibility:
  always-prefix-enum-values: true
output-options:
  name-normalizer: ToCamelCaseWithInitialisms
  additional-initialisms: [YAML]
  # Mapped here and not by x-go-type, which would break Go clients that others generate from the spec.
  type-mapping:
    string:
      formats:
        date-time: {type: Time}
