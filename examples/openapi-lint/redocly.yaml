telemetry: off
extends:
  - recommended-strict
