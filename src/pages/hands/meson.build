pages_sources += files(
  'hands-charts.c',
  'hands-page.c',
)
