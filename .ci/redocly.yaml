extends: [recommended]
rules:
  # An example that doesn't fit its schema misleads whoever copies it.
  no-invalid-media-type-examples: error
  no-invalid-parameter-examples: error
  no-invalid-schema-examples: error
  no-unused-components: error
  operation-description: error
  operation-operationId: error
  info-license: off
