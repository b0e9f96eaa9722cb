# The programs find these catalogues in the build folder too; see src/notation/startup.c.
catalogues = i18n.gettext(
  meson.project_name(),
  preset: 'glib',
  args: ['--add-location=file', lesson_strings],
)[0]
