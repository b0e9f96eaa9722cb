# Bash loads the file that is named for the command.
install_data(
  ['cardinality.bash', 'cardinality.bash'],
  rename: ['cardinality', 'cardinality-cli'],
  install_dir: get_option('datadir') / 'bash-completion/completions',
)
