# One sealed environment: no test sees the user's language, settings, display or session bus.
test_home = meson.current_build_dir() / 'home'
test_variables = {
  'DBUS_SESSION_BUS_ADDRESS': 'disabled:',
  'G_DEBUG': 'gc-friendly,fatal-warnings',
  'G_SLICE': 'always-malloc',
  'GIO_USE_VFS': 'local',
  'GSETTINGS_BACKEND': 'memory',
  'GSETTINGS_SCHEMA_DIR': compiled_schema_dir,
  'LANGUAGE': '',
  'LC_ALL': 'C',
  'XDG_CACHE_HOME': test_home / 'cache',
  'XDG_CONFIG_HOME': test_home / 'config',
  'XDG_DATA_HOME': test_home / 'data',
  'XDG_STATE_HOME': test_home / 'state',
}
headless_variables = test_variables + {'DISPLAY': '', 'WAYLAND_DISPLAY': ''}
test_options = {'protocol': 'tap', 'timeout': 180}

# The translations' locales, and one that is not UTF-8, compiled here because few machines have them
# installed. Where neither they nor their sources exist, the tests that need them fail.
localedef = find_program('localedef', required: false)
test_locales = catalogues
locale_variables = {}
if localedef.found() and import('fs').exists('/usr/share/i18n/locales/de_DE')
  foreach name : ['de_DE.UTF-8', 'es_ES.UTF-8', 'fr_FR.ISO-8859-1']
    test_locales += custom_target(
      output: name,
      command: [localedef, '-i', name.split('.')[0], '-f', name.split('.')[1], '@OUTPUT@'],
      build_by_default: true,
    )
  endforeach
  locale_variables = {'LOCPATH': meson.current_build_dir()}
endif
german_variables = headless_variables + locale_variables

subdir('support')
subdir('engine')
subdir('notation')
subdir('report')
subdir('fuzz')
subdir('charts')
subdir('cli')
subdir('threads')
subdir('app')
subdir('languages')
subdir('monkey')
subdir('e2e')
subdir('packaging')
