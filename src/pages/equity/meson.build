pages_sources += files(
  'clash.c',
  'equity-charts.c',
  'equity-curves.c',
  'equity-page.c',
  'equity-table.c',
)
