x11_deps = []
foreach name : ['gtk4-x11', 'x11', 'xtst', 'pangofc']
  x11_deps += dependency(name, required: false, disabler: true, include_type: 'system')
endforeach

monkey = executable(
  'monkey',
  'audit.c',
  'blocks.c',
  'desk.c',
  'errands.c',
  'gestures.c',
  'keeper.c',
  'main.c',
  'memory.c',
  'memos.c',
  'outside.c',
  'steps.c',
  'targets.c',
  'texts.c',
  'toolkit-faults.c',
  'tour.c',
  c_args: [
    # GTK 4.18 deprecates its whole X11 backend, which is what the monkey sends input through.
    '-DGDK_DISABLE_DEPRECATION_WARNINGS',
    '-DCRD_BUILT_SCHEMAS="@0@"'.format(compiled_schema_dir),
    '-DCRD_CLI="@0@"'.format(cli.full_path()),
  ],
  link_args: [
    '-Wl,--wrap=crd_ask_for_file',
    '-Wl,--wrap=crd_memo_free',
    '-Wl,--wrap=crd_report_new_compared',
    '-Wl,--wrap=gtk_print_operation_run',
  ],
  dependencies: [support_dep, app_dep, x11_deps],
)
test(
  'monkey',
  with_display,
  args: monkey,
  suite: 'monkey',
  env: window_variables,
  depends: cli,
  priority: 1,
  kwargs: test_options + {'timeout': 600},
)
