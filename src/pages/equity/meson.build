pages_sources += files(
  'equity-caption.c',
  'equity-charts.c',
  'equity-counts.c',
  'equity-curves.c',
  'equity-maps.c',
  'equity-page.c',
  'equity-streets.c',
  'equity-table.c',
)
