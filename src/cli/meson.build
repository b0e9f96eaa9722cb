cli = executable(
  'cardinality-cli',
  'main.c',
  'output.c',
  'page-command.c',
  'range-command.c',
  dependencies: charts_dep,
  install: true,
)
