controls_sources += files('calculator-row.c', 'counting-controls.c')
controls_sources += gnome.compile_resources('counting-resources', 'resources.xml', c_name: 'crd_counting')
