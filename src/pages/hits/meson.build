pages_sources += files(
  'blockers.c',
  'hit-selection.c',
  'hits-caption.c',
  'hits-charts.c',
  'hits-options.c',
  'hits-page.c',
  'lit-grid.c',
)
