teach_sources = files(
  'builtin-lessons.c',
  'lesson-json.c',
  'lesson-marks.c',
  'lesson.c',
  'named-counts.c',
  'placeholders.c',
)
