controls_sources += files('equity-controls.c')
