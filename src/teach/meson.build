teach_sources = files(
  'lesson.c',
  'named-counts.c',
  'placeholders.c',
  'table-counts.c',
)
