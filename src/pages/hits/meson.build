pages_sources += files(
  'blockers.c',
  'by-board.c',
  'hit-selection.c',
  'hit-shares.c',
  'hits-caption.c',
  'hits-charts.c',
  'hits-counts.c',
  'hits-flags.c',
  'hits-options.c',
  'hits-page.c',
  'lit-grid.c',
)
subdir('groups')
