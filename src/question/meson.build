question_sources = files(
  'dimension-list.c',
  'hit-bars.c',
  'holding.c',
  'view.c',
)
