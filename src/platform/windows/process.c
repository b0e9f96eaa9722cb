#include "platform/system.h"

#include <fcntl.h>
#include <io.h>
#include <libintl.h>
#include <locale.h>
#include <stdio.h>
#include <windows.h>

/* The longest mark that Windows allows has three characters. */
static char decimal_mark[16] = ".";
static char thousands_mark[16] = ",";

char *crd_program_folder(void)
{
    wchar_t wide[G_MAXINT16];
    const DWORD length = GetModuleFileNameW(NULL, wide, G_N_ELEMENTS(wide));
    g_autofree char *program = g_utf16_to_utf8(wide, (glong)length, NULL, NULL, NULL);
    return g_path_get_dirname(program ? program : "\\");
}

GStrv crd_program_arguments(char **argv)
{
    return g_win32_get_command_line();
}

static void read_mark(LCTYPE which, char *mark, size_t room)
{
    wchar_t wide[4];
    if (GetLocaleInfoW(LOCALE_USER_DEFAULT, which, wide, G_N_ELEMENTS(wide)) > 0)
        WideCharToMultiByte(CP_UTF8, 0, wide, -1, mark, (int)room, NULL, NULL);
}

void crd_system_set_locale(void)
{
    (void)setlocale(LC_ALL, "");
    read_mark(LOCALE_SDECIMAL, decimal_mark, sizeof decimal_mark);
    read_mark(LOCALE_STHOUSAND, thousands_mark, sizeof thousands_mark);
}

void crd_system_bind_translations(const char *domain, const char *folder)
{
    g_autofree wchar_t *wide = g_utf8_to_utf16(folder, -1, NULL, NULL, NULL);
    wbindtextdomain(domain, wide);
}

const char *crd_decimal_mark(void)
{
    return decimal_mark;
}

const char *crd_system_thousands_mark(void)
{
    return thousands_mark;
}

/* Windows sends no such signal, and every edit has been kept by the time that it ends a program. */
void crd_on_quit_signals(GSourceFunc quit, void *data)
{
}

/* GTK 4.8 crashes as it sets up OpenGL under Wine, and the window draws within a frame without. */
void crd_system_choose_renderer(void)
{
    if (g_getenv("GSK_RENDERER"))
        return;
    g_setenv("GSK_RENDERER", "cairo", TRUE);
    g_setenv("GDK_DEBUG", "gl-disable", FALSE);
}

/* Pango looks here in no font that is not named, and the desktop's may lack the suits. */
const char *crd_system_font_families(void)
{
    return "Segoe UI,Segoe UI Symbol,Sans";
}

void crd_system_lower_thread(void)
{
    SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_BELOW_NORMAL);
}

void crd_system_prepare_streams(void)
{
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
    SetConsoleOutputCP(CP_UTF8);
}

bool crd_errors_reach_terminal(void)
{
    DWORD mode = 0;
    return GetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), &mode);
}
