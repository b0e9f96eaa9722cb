notation_deps = [engine_dep, gio_dep, json_dep]
notation_lib = static_library(
  'notation',
  'card-text.c',
  'filter-edit.c',
  'filter-lexer.c',
  'filter-text.c',
  'files.c',
  'scenario-flags.c',
  'scenario-json.c',
  'scenario-names.c',
  'startup.c',
  'text.c',
  dependencies: notation_deps,
)
notation_dep = declare_dependency(
  link_with: notation_lib,
  include_directories: '.',
  dependencies: notation_deps,
)
