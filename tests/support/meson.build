support_lib = static_library(
  'support',
  'checks.c',
  'equity-checks.c',
  'figures.c',
  'limit-cases.c',
  'plain-board.c',
  'plain-count.c',
  'plain-deal.c',
  'plain-equity.c',
  'plain-events.c',
  'plain-hits.c',
  'plain-outcome.c',
  'plain-strength.c',
  'plain-table.c',
  'plain-texture.c',
  'scenarios.c',
  'tables.c',
  dependencies: notation_dep,
  # The plain enumerator is slow enough already, and is not what the sanitizers are to watch.
  override_options: ['b_sanitize=none', 'optimization=2'],
)
support_dep = declare_dependency(
  link_with: support_lib,
  include_directories: '.',
  dependencies: notation_dep,
)
