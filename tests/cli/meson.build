test(
  'cli',
  executable('test-cli', 'test-cli.c', dependencies: support_dep),
  suite: 'cli',
  env: german_variables + {'CARDINALITY_CLI': cli.full_path()},
  depends: [cli, test_locales],
  kwargs: test_options,
)

foreach name : ['ask-command', 'limits', 'seats', 'user-text']
  test(
    name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: support_dep),
    suite: 'cli',
    env: headless_variables + {'CARDINALITY_CLI': cli.full_path(), 'CARDINALITY': app.full_path()},
    depends: [cli, app],
    kwargs: test_options,
  )
endforeach
