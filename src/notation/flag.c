#include "notation/flag.h"

#include "notation/text.h"

#include <glib/gi18n.h>

bool crd_flag_fail(const char *flag, const char *text, GError **error)
{
    g_autofree char *source = g_strconcat("--", flag, NULL);
    crd_error_locate(error, source, text);
    return false;
}

bool crd_flag_fail_stray(const char *argument, GError **error)
{
    g_autofree char *text = g_utf8_make_valid(argument, -1);
    g_autofree char *excerpt = crd_text_excerpt_all(text);
    return crd_fail(error, _("“%s” belongs to no flag. Put quotes round a value that has spaces"),
                    excerpt);
}

bool crd_flag_value(const char *flag, GStrv uses, const char **value, GError **error)
{
    *value = uses ? uses[0] : NULL;
    if (*value && uses[1])
        return crd_fail(error, _("--%s is given more than once"), flag);
    return true;
}
