/* cardinality-cli: chooses the command, and turns its error into a message and an exit status. */
#include "cli/commands.h"
#include "cli/output.h"
#include "config.h"
#include "notation/text.h"
#include "platform/standard-output.h"
#include "platform/startup.h"
#include "question/dimension-list.h"
#include "report/page.h"

#include <glib/gi18n.h>

typedef enum { STATUS_DONE, STATUS_FILE_FAULT, STATUS_BAD_INPUT } Status;

typedef struct {
    const char *name;
    const char *summary; /* to translate; a %s stands for the dimensions */
    bool (*run)(GStrv *arguments, GError **error); /* NULL for the command of a page */
    CrdPage page;
} Command;

static const Command others[] = {
    {"count", N_("The exact value of an expression such as C(52,5)"), .run = crd_run_count_command},
    {"range", N_("A range, in the notation of another program"), .run = crd_run_range_command},
    {"scenario", N_("Save the flags as a file for the window, or for --scenario"),
     .run = crd_run_scenario_command},
    {"lesson", N_("The list of lessons, or one lesson with its figures"),
     .run = crd_run_lesson_command},
    {"exercises", N_("The list of topics, or fresh questions on some with an answer key"),
     .run = crd_run_exercises_command},
};

enum { MOST_COMMANDS = CRD_N_PAGES + G_N_ELEMENTS(others) };

/* Returns how many. */
static int list_commands(Command commands[static MOST_COMMANDS])
{
    int length = 0;
    for (int page = 0; page < CRD_N_PAGES; page++) {
        if (crd_page_info(page)->summary)
            commands[length++] =
                (Command){crd_page_info(page)->name, crd_page_info(page)->summary, NULL, page};
    }
    for (size_t i = 0; i < G_N_ELEMENTS(others); i++)
        commands[length++] = others[i];
    return length;
}

static char *usage(const Command *commands, int n_commands)
{
    GString *text = g_string_new(
        _("Usage: cardinality-cli COMMAND [FLAGS]\nExact counts for Texas hold’em.\n\n"));
    const CrdDimensionList all = crd_dimension_list_of((1U << CRD_N_DIMENSIONS) - 1);
    g_autofree char *dimensions = crd_write_dimension_list(&all);
    for (int i = 0; i < n_commands; i++) {
        g_autofree char *summary = g_strdup_printf(_(commands[i].summary), dimensions);
        g_string_append_printf(text, "  %-9s %s\n", commands[i].name, summary);
    }
    g_string_append(text, _("\n“cardinality-cli COMMAND --help” lists a command’s flags.\n"));
    return g_string_free(text, FALSE);
}

static bool run(char **argv, GError **error)
{
    Command commands[MOST_COMMANDS];
    const int n_commands = list_commands(commands);
    g_autofree char *help = usage(commands, n_commands);
    const char *name = argv[1];
    if (!name)
        return crd_fail(error, "%s\n%s", _("Name a command."), g_strchomp(help));
    if (g_str_equal(name, "--help") || g_str_equal(name, "-h"))
        return crd_output_text(NULL, help, error);
    if (g_str_equal(name, "--version"))
        return crd_output_text(NULL, "cardinality-cli " CRD_VERSION "\n", error);

    const char *names[MOST_COMMANDS + 1] = {NULL};
    for (int i = 0; i < n_commands; i++)
        names[i] = commands[i].name;
    unsigned index = 0;
    if (!crd_text_choose(name, names, &index, error))
        return false;
    g_auto(GStrv) arguments = g_strdupv(argv + 1);
    const Command *command = &commands[index];
    return command->run ? command->run(&arguments, error)
                        : crd_run_page_command(command->page, &arguments, error);
}

int main(int argc, char **argv)
{
    crd_start_locale();
    g_set_prgname("cardinality-cli");
    crd_guard_output();

    g_autoptr(GError) error = NULL;
    g_auto(GStrv) arguments = crd_program_arguments(argv);
    if (*arguments && run(arguments, &error))
        return STATUS_DONE;
    crd_output_message(error ? error->message : _("Name a command."));
    return !error || error->domain == CRD_ERROR ? STATUS_BAD_INPUT : STATUS_FILE_FAULT;
}
