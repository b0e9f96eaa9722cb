pages_sources += files('group-charts.c')
controls_sources += files(
  'controls/against-row.c',
  'controls/group-actions.c',
  'controls/group-card.c',
  'controls/group-editor.c',
  'controls/group-edits.c',
  'controls/group-parts.c',
  'controls/group-swatch.c',
  'controls/groups-panel.c',
)
