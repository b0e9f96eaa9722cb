question_resources = gnome.compile_resources(
  'question-resources',
  'questions.gresource.xml',
  c_name: 'crd_questions',
)
