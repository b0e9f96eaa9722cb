foreach page : ['cardinality.1', 'cardinality-cli.1']
  install_man(
    configure_file(
      input: page + '.in',
      output: page,
      configuration: {'version': meson.project_version()},
    ),
  )
endforeach
