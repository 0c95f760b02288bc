- id: hackenbush-check
  name: hackenbush check
  description: Proves the stated answers of puzzle files.
  entry: hackenbush check
  language: rust
  files: (?i)\.hb$
  require_serial: true

- id: hackenbush-fmt
  name: hackenbush fmt
  description: Lays puzzle files out in the standard way.
  entry: hackenbush fmt
  language: rust
  files: (?i)\.hb$
