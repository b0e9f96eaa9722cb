teach_sources = files(
  'handout.c',
  'lesson-file.c',
  'lesson-step.c',
  'lesson.c',
  'named-counts.c',
  'placeholders.c',
  'table-counts.c',
  'topics.c',
  'working-line.c',
)
