fixture_lib = static_library(
  'fixture',
  'fixture.c',
  'gestures.c',
  include_directories: app_includes,
  dependencies: [support_dep, app_deps],
)
fixture_dep = declare_dependency(link_with: fixture_lib, dependencies: [support_dep, app_dep])

# Each program gets a display of its own, since focus, menus and the clipboard belong to a display.
# They run one at a time because two xvfb-run can pick the same number.
xvfb_run = find_program('xvfb-run', required: false, disabler: true)
xvfb_arguments = ['--auto-servernum', '--server-args=-screen 0 1600x1000x24 -noreset']
window_variables = headless_variables + {
  'GDK_BACKEND': 'x11',
  'GDK_DEBUG': 'gl-disable',
  'GDK_SCALE': '1',
  'GSK_RENDERER': 'cairo',
}

foreach name : ['cards', 'charts', 'classroom', 'counting-page', 'deal', 'equity-page', 'export', 'filter', 'hits', 'library', 'model', 'ranges']
  program = executable('test-' + name, 'test-' + name + '.c', dependencies: fixture_dep)
  test(
    name,
    xvfb_run,
    args: [xvfb_arguments, program],
    suite: 'app',
    env: window_variables + {'GTK_A11Y': 'test'},
    is_parallel: false,
    kwargs: test_options,
  )
endforeach

test(
  'worker',
  executable('test-worker', 'test-worker.c', dependencies: [support_dep, app_dep]),
  suite: 'app',
  env: headless_variables,
  kwargs: test_options,
)
