test(
  'installed',
  find_program('python3'),
  args: ['-B', files('test-installed.py'), meson.project_build_root(), get_option('prefix')],
  suite: 'packaging',
  env: window_variables + german_variables + {
    'BINDIR': get_option('bindir'),
    'DATADIR': get_option('datadir'),
    'MANDIR': get_option('mandir'),
  },
  depends: [app, cli, desktop_files, catalogues, test_locales],
  kwargs: test_options,
)

# A test without menus, since a headless compositor has no pointer to give them.
if find_program('weston', required: false).found()
  test(
    'deal-on-wayland',
    find_program('../with-wayland'),
    args: window_tests['deal'],
    suite: 'packaging',
    env: window_variables + {'GTK_A11Y': 'test'},
    kwargs: test_options,
  )
endif
