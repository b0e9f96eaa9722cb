# One sealed environment: no test sees the user's language, settings, display or session bus.
test_home = meson.current_build_dir() / 'home'
test_variables = {
  'DBUS_SESSION_BUS_ADDRESS': 'disabled:',
  'G_DEBUG': 'gc-friendly,fatal-warnings',
  'G_SLICE': 'always-malloc',
  'GIO_USE_VFS': 'local',
  'GSETTINGS_BACKEND': 'memory',
  'LANGUAGE': '',
  'LC_ALL': 'C',
  'XDG_CACHE_HOME': test_home / 'cache',
  'XDG_CONFIG_HOME': test_home / 'config',
  'XDG_DATA_HOME': test_home / 'data',
  'XDG_STATE_HOME': test_home / 'state',
}
headless_variables = test_variables + {'DISPLAY': '', 'WAYLAND_DISPLAY': ''}
test_options = {'protocol': 'tap', 'timeout': 180}

# A locale with a decimal comma, compiled here because few machines have one installed.
localedef = find_program('localedef', required: false)
test_locales = []
german_variables = headless_variables
if localedef.found() and import('fs').exists('/usr/share/i18n/locales/de_DE')
  test_locales = custom_target(
    output: 'de_DE.UTF-8',
    command: [localedef, '-i', 'de_DE', '-f', 'UTF-8', '@OUTPUT@'],
    build_by_default: true,
  )
  german_variables += {'LOCPATH': meson.current_build_dir()}
endif

subdir('support')
subdir('engine')
subdir('notation')
subdir('report')
subdir('charts')
subdir('cli')
subdir('app')
subdir('e2e')
