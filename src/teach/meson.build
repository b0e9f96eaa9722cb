teach_sources = files(
  'lesson-file.c',
  'lesson-step.c',
  'lesson.c',
  'named-counts.c',
  'placeholders.c',
  'table-counts.c',
  'topics.c',
)
