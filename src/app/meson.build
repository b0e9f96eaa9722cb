app_deps = [charts_dep, gtk_dep, adwaita_dep]
app_includes = include_directories('.', 'classroom', 'model', 'widgets')
app_lib = static_library(
  'app',
  'application.c',
  'classroom/deal-bar.c',
  'export-actions.c',
  'file-dialog.c',
  'filter-bar.c',
  'headline.c',
  'library/library-form.c',
  'library/library-item.c',
  'library/library-messages.c',
  'library/library-row.c',
  'library/library.c',
  'model/brush.c',
  'model/edits.c',
  'model/history.c',
  'model/model.c',
  'model/worker.c',
  'range-actions.c',
  'range-panel.c',
  'side-column.c',
  'widgets/callout.c',
  'widgets/card-picker.c',
  'widgets/chart-input.c',
  'widgets/chart-menus.c',
  'widgets/chart-view.c',
  'widgets/columns.c',
  'widgets/combo-popover.c',
  'widgets/entry-fault.c',
  'widgets/grid-paint.c',
  'widgets/mark-widget.c',
  'widgets/page-view.c',
  'widgets/screen.c',
  'window-actions.c',
  'window.c',
  ui_resources,
  include_directories: app_includes,
  dependencies: app_deps,
)
# Linked whole, because nothing refers to the resources by name.
app_dep = declare_dependency(
  link_whole: app_lib,
  include_directories: app_includes,
  dependencies: app_deps,
)

app = executable('cardinality', 'main.c', dependencies: app_dep, install: true)
