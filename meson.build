project(
  'cardinality',
  'c',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>= 1.0.0',
  # A precompiled header speeds up a full build, but defeats ccache and hides a missing include.
  default_options: ['c_std=gnu11', 'warning_level=2', 'buildtype=debugoptimized', 'b_pch=false'],
)

app_id = 'org.cardinality.Cardinality'
cc = meson.get_compiler('c')
gnome = import('gnome')
i18n = import('i18n')

m_dep = cc.find_library('m', required: false)
glib_dep = dependency('glib-2.0', version: '>= 2.74', include_type: 'system')
gio_dep = dependency('gio-2.0', version: '>= 2.74', include_type: 'system')
gmp_dep = dependency('gmp', include_type: 'system')
json_dep = dependency('json-glib-1.0', version: '>= 1.6', include_type: 'system')
threads_dep = dependency('threads')
intl_dep = dependency('intl')
pangocairo_dep = dependency('pangocairo', version: '>= 1.50', include_type: 'system')
gtk_dep = dependency('gtk4', version: '>= 4.8', include_type: 'system')
adwaita_dep = dependency('libadwaita-1', version: '>= 1.2', include_type: 'system')

add_project_arguments(
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  '-DG_LOG_DOMAIN="Cardinality"',
  cc.get_supported_arguments(
    # Weighted counts must not depend on whether the processor fuses a multiply and an add.
    '-ffp-contract=off',
    # Clang gives these wider meanings, which GLib's macros and NAN fall under.
    cc.get_id() == 'gcc' ? ['-Wcast-align', '-Wdouble-promotion'] : [],
    '-Wduplicated-cond',
    '-Wfloat-conversion',
    '-Wformat=2',
    '-Wlogical-op',
    '-Wmissing-prototypes',
    '-Wold-style-definition',
    '-Wpointer-arith',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wundef',
    '-Wvla',
    '-Wwrite-strings',
    # Callbacks have the parameters that GLib gives them, and formats come from gettext.
    '-Wno-unused-parameter',
    '-Wno-format-nonliteral',
  ),
  language: 'c',
)

# On Windows, GCC keeps 32-byte vectors on a stack that it aligns only to 16.
if host_machine.system() == 'windows' and host_machine.cpu_family() == 'x86_64' and cc.get_id() == 'gcc'
  add_project_arguments('-Wa,-muse-unaligned-vector-move', language: 'c')
endif

config = configuration_data()
config.set_quoted('CRD_APP_ID', app_id)
config.set_quoted('CRD_VERSION', meson.project_version())
config.set_quoted('CRD_LOCALE_DIR', get_option('prefix') / get_option('localedir'))
config.set_quoted('CRD_LOCALE_SUBDIR', get_option('localedir'))
schema_dir = get_option('datadir') / 'glib-2.0' / 'schemas'
config.set_quoted('CRD_SCHEMA_DIR', get_option('prefix') / schema_dir)
config.set_quoted('CRD_SCHEMA_DIR_FROM_BIN', '..' / schema_dir)
config.set10('CRD_SANITIZED', get_option('b_sanitize') != 'none')
config.set_quoted('GETTEXT_PACKAGE', meson.project_name())
configure_file(output: 'config.h', configuration: config)
config_dep = declare_dependency(include_directories: include_directories('.'))

subdir('data/completion')
subdir('data/desktop')
subdir('data/help')
subdir('data/icons')
subdir('data/lessons')
subdir('data/man')
subdir('data/questions')

subdir('ui')
subdir('src')

subdir('po')
if get_option('tests')
  subdir('tests')
endif
if get_option('tests') and get_option('benchmarks')
  subdir('bench')
endif
