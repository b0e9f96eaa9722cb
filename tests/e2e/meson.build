# The system's Python, because pyatspi comes from the distribution.
system_python = find_program('/usr/bin/python3', required: false)
dbus_run_session = find_program('dbus-run-session', required: false)
xdotool = find_program('xdotool', required: false)

if system_python.found() and dbus_run_session.found() and xdotool.found()
  drop_target = executable('drop-target', 'drop-target.c', dependencies: gtk_dep)
  # GTK's file chooser leaks when it is closed early, and before 4.22 so do its drops.
  gtk_leaks = {'ASAN_OPTIONS': 'detect_leaks=0'}
  leaking = ['files', 'study'] + (gtk_dep.version().version_compare('< 4.22') ? ['drag'] : [])
  # Before 4.14 its list of recent files leaks, and so does a selection that another program reads.
  leaking += gtk_dep.version().version_compare('< 4.14') ? ['last-state'] : []
  foreach name : ['ask', 'drag', 'editor', 'explorer', 'files', 'last-state', 'lesson', 'names', 'stray-input', 'study', 'table']
    test(
      name,
      with_display,
      args: [
        files('with-session-bus'),
        system_python.full_path(),
        '-B',
        files('test-' + name + '.py'),
        app,
        name == 'drag' ? [drop_target] : [],
      ],
      suite: 'e2e',
      # AT-SPI's client warns of harmless races. The driver makes the program's criticals fatal.
      env: window_variables + {'G_DEBUG': ''} + (name in leaking ? gtk_leaks : {}),
      is_parallel: false,
      kwargs: test_options,
    )
  endforeach
endif
