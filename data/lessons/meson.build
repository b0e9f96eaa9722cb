lesson_list = files('lessons.gresource.xml')
lesson_resources = gnome.compile_resources('lesson-resources', lesson_list, c_name: 'crd_lessons')

# Made while configuring, because the target that writes the .pot can depend on no other. Naming
# the lessons as inputs makes it again whenever one changes.
configure_file(
  input: lesson_list + files(
    'card-removal.cardinality-lesson',
    'complement.cardinality-lesson',
    'conditioning.cardinality-lesson',
    'five-card-hands.cardinality-lesson',
    'independence.cardinality-lesson',
    'not-quite-random.cardinality-lesson',
    'order.cardinality-lesson',
    'pairing-and-suit.cardinality-lesson',
    'starting-hands.cardinality-lesson',
    'straights.cardinality-lesson',
    'wet-boards.cardinality-lesson',
  ),
  output: 'lessons.pot',
  command: [find_program('../../build-aux/lesson-strings.py'), '@INPUT0@', '@OUTPUT@'],
)
lesson_strings = meson.current_build_dir() / 'lessons.pot'
