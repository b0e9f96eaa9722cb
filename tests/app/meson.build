fixture_lib = static_library(
  'fixture',
  'fixture.c',
  'gestures.c',
  dependencies: [support_dep, app_deps],
)
fixture_dep = declare_dependency(link_with: fixture_lib, dependencies: [support_dep, app_dep])

# Each program gets a display of its own, since focus, menus and the clipboard belong to a display.
xvfb = find_program('Xvfb', required: false)
with_display = xvfb.found() ? find_program('../with-display') : disabler()
window_variables = headless_variables + {
  'GDK_BACKEND': 'x11',
  'GDK_SCALE': '1',
  'GSK_RENDERER': 'cairo',
}
if gtk_dep.version().version_compare('>= 4.16')
  window_variables += {'GDK_DISABLE': 'gl,vulkan'}
else
  window_variables += {'GDK_DEBUG': 'gl-disable'}
endif
window_tests = {}

foreach name : ['access', 'ask-page', 'cards', 'charts', 'classroom', 'closing', 'compare-bar', 'counting-page', 'deal', 'editor', 'equity-page', 'example', 'exercise-bar', 'export', 'filter', 'groups', 'help', 'hits', 'library', 'model', 'names', 'pot-button', 'precision', 'presenting', 'ranges', 'replay', 'seats', 'sharpness', 'welcome', 'windows']
  program = executable('test-' + name, 'test-' + name + '.c', dependencies: fixture_dep)
  test(
    name,
    with_display,
    args: program,
    suite: 'app',
    env: window_variables + {'GTK_A11Y': 'test'},
    kwargs: test_options,
  )
  window_tests += {name: program}
endforeach

# Desktops draw with GL. Without a graphics card, Mesa's llvmpipe stands in for one.
gl_variables = headless_variables + {
  'GDK_BACKEND': 'x11',
  'GDK_SCALE': '1',
  'GSK_RENDERER': 'gl',
  'GTK_A11Y': 'test',
  'LIBGL_ALWAYS_SOFTWARE': '1',
}
foreach name : ['cards', 'charts', 'deal', 'presenting', 'sharpness', 'welcome']
  test(name + '-with-gl', with_display, args: window_tests[name], suite: 'gl', env: gl_variables, kwargs: test_options)
endforeach

# These need no display.
foreach name : ['chips', 'questions']
  program = executable('test-' + name, 'test-' + name + '.c', dependencies: [support_dep, app_dep])
  test(name, program, suite: 'app', env: headless_variables, kwargs: test_options)
endforeach
