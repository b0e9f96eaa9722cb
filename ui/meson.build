ui_resources = gnome.compile_resources('ui-resources', 'cardinality.gresource.xml', c_name: 'crd')
