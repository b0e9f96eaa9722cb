po_dir = meson.project_source_root() / 'po'
desktop_files = []

# The full path, because a prefix need not be on the desktop's PATH.
desktop_template = configure_file(
  input: app_id + '.desktop.in.in',
  output: '@BASENAME@',
  configuration: {'program': get_option('prefix') / get_option('bindir') / 'cardinality'},
)
desktop_files += i18n.merge_file(
  input: desktop_template,
  output: app_id + '.desktop',
  type: 'desktop',
  po_dir: po_dir,
  install: true,
  install_dir: get_option('datadir') / 'applications',
)
desktop_files += i18n.merge_file(
  input: app_id + '.metainfo.xml.in',
  output: app_id + '.metainfo.xml',
  po_dir: po_dir,
  install: true,
  install_dir: get_option('datadir') / 'metainfo',
)
desktop_files += i18n.merge_file(
  input: app_id + '.mime.xml.in',
  output: app_id + '.xml',
  po_dir: po_dir,
  install: true,
  install_dir: get_option('datadir') / 'mime/packages',
)

# Meson leaves these out under DESTDIR, where the package manager runs them.
gnome.post_install(
  gtk_update_icon_cache: find_program('gtk4-update-icon-cache', 'gtk-update-icon-cache', required: false).found(),
  update_desktop_database: find_program('update-desktop-database', required: false).found(),
  update_mime_database: find_program('update-mime-database', required: false).found(),
)
