storage_sources = files(
  'file-kind.c',
  'last-state.c',
  'library-entries.c',
  'library-import.c',
  'library-json.c',
  'migration.c',
  'range-library.c',
  'scenario-file.c',
  'view-json.c',
)
