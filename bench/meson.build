bench_engine = executable(
  'bench-engine',
  'bench-boards.c',
  'bench-engine.c',
  'bench-hits.c',
  'bench-ranges.c',
  'bench-working.c',
  'bench-sample.c',
  'digests.c',
  'long-filters.c',
  dependencies: [support_dep, report_dep],
)
benchmark('engine', bench_engine, timeout: 600, verbose: true)

bench_equity = executable(
  'bench-equity',
  'bench-equity.c',
  'equity-cases.c',
  'fresh-runs.c',
  'long-filters.c',
  dependencies: support_dep,
)
benchmark('equity', bench_equity, timeout: 600, verbose: true)

bench_events = executable('bench-events', 'bench-events.c', 'fresh-runs.c', dependencies: support_dep)
benchmark('events', bench_events, timeout: 600, verbose: true)

bench_draws = executable('bench-draws', 'bench-draws.c', 'fresh-runs.c', dependencies: [support_dep, report_dep])
benchmark('draws', bench_draws, timeout: 600, verbose: true)

bench_study = executable('bench-study', 'bench-study.c', 'fresh-runs.c', dependencies: [support_dep, report_dep])
benchmark('study', bench_study, timeout: 600, verbose: true)

bench_notation = executable(
  'bench-notation',
  'bench-notation.c',
  dependencies: [support_dep, report_dep],
)
benchmark('notation', bench_notation, timeout: 600, verbose: true)

benchmark(
  'limits',
  executable('bench-limits', 'bench-limits.c', dependencies: support_dep),
  env: {'CARDINALITY_CLI': cli.full_path(), 'LC_ALL': 'C'},
  depends: cli,
  verbose: true,
)

bench_window = executable(
  'bench-window',
  'bench-window.c',
  'window-cases.c',
  'window-run.c',
  dependencies: app_dep,
)
xvfb_run = find_program('xvfb-run', required: false)
if xvfb_run.found()
  benchmark(
    'window',
    xvfb_run,
    args: ['-a', '-s', '-screen 0 1280x720x24 -noreset', bench_window],
    env: {'GSETTINGS_SCHEMA_DIR': compiled_schema_dir},
    timeout: 600,
    verbose: true,
  )
endif
