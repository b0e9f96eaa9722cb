app_deps = [charts_dep, gtk_dep, adwaita_dep]
app_includes = include_directories('.')

# Compiled beside the program, which looks there first.
schema = files('../../data/' + app_id + '.gschema.xml')
compiled_schema = custom_target(
  input: schema,
  output: 'gschemas.compiled',
  command: [
    find_program(gio_dep.get_variable('glib_compile_schemas'), 'glib-compile-schemas'),
    '--strict',
    '--targetdir=@OUTDIR@',
    meson.project_source_root() / 'data',
  ],
)
compiled_schema_dir = meson.current_build_dir()
install_data(schema, install_dir: schema_dir)
gnome.post_install(glib_compile_schemas: true)

app_lib = static_library(
  'app',
  'access/access-actions.c',
  'access/dialog.c',
  'access/names.c',
  'access/shortcuts.c',
  'access/table-window.c',
  'application.c',
  'chart/callout.c',
  'chart/chart-input.c',
  'chart/chart-menus.c',
  'chart/chart-view.c',
  'chart/combo-popover.c',
  'chart/grid-paint.c',
  'chart/mark-widget.c',
  'chart/screen.c',
  'classroom/deal-bar.c',
  'classroom/lesson-actions.c',
  'classroom/lesson-bar.c',
  'classroom/presentation.c',
  'counting/calculator-row.c',
  'counting/counting-controls.c',
  'export/chart-drag.c',
  'export/export-actions.c',
  'export/export-dialog.c',
  'export/export-job.c',
  'export/print.c',
  'files/autosave.c',
  'files/file-actions.c',
  'files/file-dialog.c',
  'files/launch.c',
  'files/opening.c',
  'files/recent-files.c',
  'help/help-text.c',
  'help/help-window.c',
  'hits/hits-controls.c',
  'library/library-form.c',
  'library/library-item.c',
  'library/library-messages.c',
  'library/library-row.c',
  'library/library.c',
  'model/brush.c',
  'model/edits.c',
  'model/history.c',
  'model/model.c',
  'model/window-file.c',
  'model/worker.c',
  'page/compare-bar.c',
  'page/filter-bar.c',
  'page/headline.c',
  'page/page-view.c',
  'preferences/preferences.c',
  'side-column/card-picker.c',
  'side-column/range-actions.c',
  'side-column/range-panel.c',
  'side-column/side-column.c',
  'widgets/columns.c',
  'widgets/entry-fault.c',
  'widgets/flow.c',
  'widgets/toast.c',
  'widgets/wrapper.c',
  'window-actions.c',
  'window.c',
  compiled_schema,
  help_resources,
  icon_resources,
  ui_resources,
  c_pch: 'pch/app-pch.h',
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
