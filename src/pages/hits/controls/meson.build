controls_sources += files('beside-button.c', 'by-board-controls.c', 'hits-controls.c')
controls_sources += gnome.compile_resources('hits-resources', 'resources.xml', c_name: 'crd_hits')
