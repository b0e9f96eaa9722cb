cli = executable(
  'cardinality-cli',
  'count-command.c',
  'lesson-command.c',
  'main.c',
  'output.c',
  'page-command.c',
  'page-request.c',
  'progress.c',
  'range-command.c',
  'scenario-command.c',
  dependencies: charts_dep,
  install: true,
)
