# In the order of the layers. build-aux/includes.py checks that none includes a later one.
subdir('platform')
subdir('core')
subdir('count')
subdir('notation')
subdir('words')
subdir('question')
subdir('explain')
subdir('report')
subdir('pages')
subdir('storage')
subdir('teach')
subdir('charts')

base_dep = declare_dependency(
  include_directories: '.',
  dependencies: [config_dep, glib_dep, gio_dep, gmp_dep, json_dep, m_dep, threads_dep, intl_dep],
)

engine_lib = static_library(
  'engine',
  platform_sources,
  core_sources,
  count_sources,
  dependencies: base_dep,
  # A count that is not optimised takes too long to wait for.
  override_options: get_option('optimization') in ['0', 'g', '1'] ? ['optimization=2'] : [],
)
notation_dep = declare_dependency(
  link_with: static_library('notation', notation_sources, link_with: engine_lib, dependencies: base_dep),
  dependencies: base_dep,
)
report_dep = declare_dependency(
  link_with: static_library(
    'report',
    words_sources,
    question_sources,
    explain_sources,
    report_sources,
    pages_sources,
    storage_sources,
    teach_sources,
    lesson_resources,
    dependencies: notation_dep,
  ),
  dependencies: notation_dep,
)
charts_dep = declare_dependency(
  link_with: static_library('charts', charts_sources, dependencies: [report_dep, pangocairo_dep]),
  dependencies: [report_dep, pangocairo_dep],
)

subdir('cli')
subdir('app')
