engine_deps = [config_dep, glib_dep, m_dep]
engine_lib = static_library(
  'engine',
  'board-catalog.c',
  'board-count.c',
  'board-list.c',
  'board-sieve.c',
  'board-walk.c',
  'card.c',
  'combo.c',
  'cpu.c',
  'deal-count.c',
  'deal-terms.c',
  'deal-weigher.c',
  'dimension.c',
  'fault.c',
  'filter-plan.c',
  'filter.c',
  'hand-count.c',
  'range.c',
  'scenario.c',
  'suitings.c',
  dependencies: engine_deps,
)
engine_dep = declare_dependency(
  link_with: engine_lib,
  include_directories: '.',
  dependencies: engine_deps,
)
