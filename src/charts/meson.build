charts_deps = [report_dep, pangocairo_dep]
charts_lib = static_library(
  'charts',
  'bars.c',
  'canvas.c',
  'card-face.c',
  'card-rows.c',
  'export.c',
  'grids.c',
  'groups.c',
  'legend.c',
  'lines.c',
  'page-layout.c',
  'painter.c',
  'panels.c',
  'picture.c',
  'slots.c',
  'stamps.c',
  'theme.c',
  'tiles.c',
  'triangle.c',
  'typesetter.c',
  dependencies: charts_deps,
)
charts_dep = declare_dependency(
  link_with: charts_lib,
  include_directories: '.',
  dependencies: charts_deps,
)
