controls_sources += files('hits-controls.c')
controls_sources += gnome.compile_resources('hits-resources', 'resources.xml', c_name: 'crd_hits')
