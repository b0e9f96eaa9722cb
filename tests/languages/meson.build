test(
  'languages',
  find_program('test-commands.py'),
  suite: 'languages',
  env: german_variables + {'CARDINALITY_CLI': cli.full_path(), 'LOCALE_SUBDIR': get_option('localedir')},
  depends: [cli, test_locales],
  kwargs: test_options,
)

program = executable(
  'test-translated-window',
  'test-translated-window.c',
  include_directories: '../app',
  dependencies: fixture_dep,
)
foreach name : ['de_DE', 'es_ES']
  test(
    'window-' + name,
    with_display,
    args: program,
    suite: 'languages',
    env: window_variables + locale_variables + {'GTK_A11Y': 'test', 'LC_ALL': name + '.UTF-8'},
    depends: test_locales,
    is_parallel: false,
    kwargs: test_options,
  )
endforeach

program = executable('test-legible', 'test-legible.c', include_directories: '../app', dependencies: fixture_dep)
foreach name : ['C', 'de_DE', 'es_ES']
  test(
    'legible-' + name,
    with_display,
    args: program,
    suite: 'languages',
    env: window_variables + locale_variables + {'GTK_A11Y': 'test', 'LC_ALL': name + '.UTF-8'},
    depends: test_locales,
    kwargs: test_options,
  )
endforeach
