icon_dir = get_option('datadir') / 'icons/hicolor'
install_data(app_id + '.svg', install_dir: icon_dir / 'scalable/apps')
install_data(app_id + '-symbolic.svg', install_dir: icon_dir / 'symbolic/apps')

# Compiled in as well, so that the window has its icon when nothing is installed.
icon_resources = gnome.compile_resources('icon-resources', 'icons.gresource.xml', c_name: 'crd_icons')
