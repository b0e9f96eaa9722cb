help_sections = custom_target(
  input: files(
    '../../docs/guide.md',
    '../../docs/study.md',
    '../../docs/flops.md',
    '../../docs/histories.md',
    '../../docs/glossary.md',
    '../../docs/teaching.md',
    '../../docs/notation.md',
    '../../docs/lessons.md',
    '../../docs/exercises.md',
    '../../docs/pictures.md',
    '../../docs/command-line.md',
    '../../docs/formats.md',
  ),
  output: 'help.json',
  command: [find_program('../../build-aux/help-sections.py'), '@OUTPUT@', '@INPUT@'],
)
help_resources = gnome.compile_resources(
  'help-resources',
  'help.gresource.xml',
  c_name: 'crd_help',
  dependencies: help_sections,
)
