question_sources = files(
  'dimension-list.c',
  'hit-bars.c',
  'view.c',
)
