bench_engine = executable(
  'bench-engine',
  'bench-boards.c',
  'bench-engine.c',
  dependencies: support_dep,
)
benchmark('engine', bench_engine, timeout: 600, verbose: true)
