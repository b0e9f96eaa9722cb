#include "cli/worksheet-flags.h"

#include "charts/export-options.h"
#include "cli/output.h"
#include "notation/flag.h"
#include "platform/fault.h"

#include <glib/gi18n.h>

void crd_worksheet_flags_add_to(CrdWorksheetFlags *flags, GOptionContext *context)
{
    const GOptionEntry entries[] = {
        {"output", 'o', 0, G_OPTION_ARG_FILENAME_ARRAY, &flags->outputs,
         _("Write a worksheet, as a .pdf file"), _("FILE")},
        {"paper", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &flags->papers,
         _("The worksheet’s paper; a4 by default"), "a4|letter"},
        G_OPTION_ENTRY_NULL,
    };
    g_option_context_add_main_entries(context, entries, NULL);
}

bool crd_worksheet_flags_read(CrdWorksheetFlags *flags, GError **error)
{
    const char *paper = NULL;
    if (!crd_flag_value("output", flags->outputs, &flags->path, error) ||
        !crd_flag_value("paper", flags->papers, &paper, error))
        return false;
    CrdFormat format = CRD_FORMAT_TABLE;
    if (flags->path &&
        (!crd_format_from_path(flags->path, &format, NULL) || format != CRD_FORMAT_PDF))
        return crd_fail(error, _("--output: a worksheet needs a file that ends in .pdf"));
    if (paper && !flags->path)
        return crd_fail(error, _("%s: this is for a worksheet, so add -o with a .pdf file"),
                        "--paper");
    flags->paper = CRD_PAPER_A4;
    return !paper || crd_read_paper(paper, &flags->paper, error) ||
           crd_flag_fail("paper", NULL, error);
}

void crd_worksheet_flags_clear(CrdWorksheetFlags *flags)
{
    g_strfreev(flags->outputs);
    g_strfreev(flags->papers);
}

bool crd_output_worksheet(const CrdWorksheetFlags *flags, CrdHandout *handout, GError **error)
{
    g_autoptr(GBytes) pdf = crd_worksheet_pdf(handout, flags->paper, error);
    return pdf && crd_output(flags->path, pdf, error);
}
