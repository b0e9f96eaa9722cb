test(
  'cli',
  executable('test-cli', 'test-cli.c', dependencies: support_dep),
  suite: 'cli',
  env: german_variables + {'CARDINALITY_CLI': cli.full_path()},
  depends: [cli, test_locales],
  kwargs: test_options,
)

test(
  'limits',
  executable('test-limits', 'test-limits.c', dependencies: support_dep),
  suite: 'cli',
  env: headless_variables + {'CARDINALITY_CLI': cli.full_path()},
  depends: cli,
  kwargs: test_options,
)
