controls_sources += files('boards-controls.c', 'deal-bar.c')
controls_sources += gnome.compile_resources('boards-resources', 'resources.xml', c_name: 'crd_boards')
