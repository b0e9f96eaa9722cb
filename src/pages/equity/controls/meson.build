controls_sources += files('equity-controls.c', 'view-bar.c')
controls_sources += gnome.compile_resources('equity-resources', 'resources.xml', c_name: 'crd_equity')
