teach_sources = files(
  'lesson-file.c',
  'lesson-json.c',
  'lesson-marks.c',
  'lesson.c',
  'named-counts.c',
  'placeholders.c',
)
