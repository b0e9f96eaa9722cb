fuzz_lib = static_library(
  'fuzz-targets',
  'event-targets.c',
  'reading.c',
  'targets.c',
  dependencies: report_dep,
)

test(
  'corpus',
  executable(
    'test-corpus',
    'test-corpus.c',
    link_with: fuzz_lib,
    dependencies: [support_dep, report_dep],
  ),
  suite: 'fuzz',
  env: headless_variables + {'G_TEST_SRCDIR': meson.current_source_dir()},
  kwargs: test_options,
)

# It links only with clang, so build-aux/fuzz asks for it by name.
executable(
  'fuzzer',
  'fuzzer.c',
  link_with: fuzz_lib,
  link_args: '-fsanitize=fuzzer',
  dependencies: report_dep,
  build_by_default: false,
)
