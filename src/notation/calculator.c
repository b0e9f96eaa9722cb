#include "calculator.h"

#include "text.h"

#include <gio/gio.h>
#include <glib/gi18n.h>
#include <string.h>

typedef struct {
    const char *text;
    const char *cursor;
    int depth;
    int open_functions; /* inside any, a comma parts arguments and groups nothing */
    CrdJob *job;
    GError **error;
} Parser;

typedef struct {
    const char *sign;
    CrdExactOperation apply;
} Operator;

static const Operator additive[] = {{"+", crd_exact_add},
                                    {"-", crd_exact_subtract},
                                    {"−", crd_exact_subtract},
                                    {"–", crd_exact_subtract},
                                    {NULL, NULL}};
static const Operator multiplicative[] = {{"*", crd_exact_multiply}, {"x", crd_exact_multiply},
                                          {"×", crd_exact_multiply}, {"·", crd_exact_multiply},
                                          {"⋅", crd_exact_multiply}, {"/", crd_exact_divide},
                                          {"÷", crd_exact_divide},   {NULL, NULL}};
static const Operator functions[] = {{"c", crd_exact_combinations},
                                     {"b", crd_exact_combinations},
                                     {"p", crd_exact_permutations},
                                     {NULL, NULL}};

static bool parse_sum(Parser *parser, mpq_t value);
static bool parse_signed(Parser *parser, mpq_t value);

static size_t next_offset(Parser *parser)
{
    parser->cursor = crd_text_skip_space(parser->cursor);
    return parser->cursor - parser->text;
}

static CrdSpan span_from(const Parser *parser, size_t start)
{
    return (CrdSpan){start, parser->cursor - parser->text};
}

static bool take(Parser *parser, const char *sign)
{
    next_offset(parser);
    return crd_text_take(&parser->cursor, sign);
}

static const Operator *take_operator(Parser *parser, const Operator *operators)
{
    while (operators->sign && !take(parser, operators->sign))
        operators++;
    return operators->sign ? operators : NULL;
}

static bool expected(Parser *parser, const char *what)
{
    const size_t start = next_offset(parser);
    if (!*parser->cursor)
        return crd_fail_at(parser->error, (CrdSpan){start, start},
                           _("The expression ends too soon: expected %s"), what);
    const CrdSpan span = {start, g_utf8_next_char(parser->cursor) - parser->text};
    g_autofree char *found = crd_text_excerpt(parser->text, span);
    /* TRANSLATORS: the first %s is a phrase such as “a comma and a second number”. */
    return crd_fail_at(parser->error, span, _("Expected %s, not “%s”"), what, found);
}

static bool parse_number(Parser *parser, mpq_t value)
{
    const size_t start = next_offset(parser);
    g_autoptr(GString) digits = g_string_new(NULL);
    for (bool more = true; more;) {
        const size_t length = strspn(parser->cursor, "0123456789");
        const bool first = digits->len == 0;
        g_string_append_len(digits, parser->cursor, (gssize)length);
        parser->cursor += length;
        more = parser->open_functions == 0 && *parser->cursor == ',';
        if (first ? more && (length > 3 || *digits->str == '0') : length != 3)
            return crd_fail_at(parser->error, span_from(parser, start),
                               _("A comma in a number must group thousands, as in 1,024"));
        parser->cursor += more;
    }
    if (*parser->cursor == '.')
        return crd_fail_at(parser->error, (CrdSpan){start, next_offset(parser) + 1},
                           _("Numbers are whole here: write a fraction such as 1/2"));
    return mpq_set_str(value, digits->str, 10) == 0;
}

/* Returns the bracket that closes the one taken, or NULL if none opens here. */
static const char *take_opening(Parser *parser)
{
    if (take(parser, "("))
        return ")";
    return take(parser, "[") ? "]" : NULL;
}

static bool take_closing(Parser *parser, const char *closing)
{
    return take(parser, closing) || expected(parser, *closing == ')' ? "“)”" : "“]”");
}

static bool parse_call(Parser *parser, const Operator *function, size_t start, mpq_t value)
{
    const char *closing = take_opening(parser);
    if (!closing)
        return expected(parser, _("a bracket, as in C(52,5)"));
    g_auto(MP_RAT) second;
    mpq_init(&second);
    parser->open_functions++;
    const bool read = parse_sum(parser, value) &&
                      (take(parser, ",") || expected(parser, _("a comma and a second number"))) &&
                      parse_sum(parser, &second) && take_closing(parser, closing);
    parser->open_functions--;
    return read && function->apply(value, &second, span_from(parser, start), parser->error);
}

static bool parse_atom(Parser *parser, mpq_t value)
{
    const size_t start = next_offset(parser);
    if (g_ascii_isdigit(*parser->cursor))
        return parse_number(parser, value);
    const Operator *function = take_operator(parser, functions);
    if (function)
        return parse_call(parser, function, start, value);
    const char *closing = take_opening(parser);
    if (!closing)
        return expected(parser, _("a number, a bracket, C(n,k) or P(n,k)"));
    return parse_sum(parser, value) && take_closing(parser, closing);
}

static bool parse_power(Parser *parser, mpq_t value)
{
    const size_t start = next_offset(parser);
    if (!parse_atom(parser, value))
        return false;
    if (take(parser, "!")) {
        if (take(parser, "!"))
            return crd_fail_at(parser->error, span_from(parser, start),
                               _("“!!” could be a double factorial. For the factorial of a "
                                 "factorial, write (n!)!"));
        if (!crd_exact_factorial(value, span_from(parser, start), parser->error))
            return false;
    }
    if (!take(parser, "^"))
        return true;
    g_auto(MP_RAT) exponent;
    mpq_init(&exponent);
    return parse_signed(parser, &exponent) &&
           crd_exact_power(value, &exponent, span_from(parser, start), parser->error);
}

/* Every kind of nesting passes through here. */
static bool parse_signed(Parser *parser, mpq_t value)
{
    const size_t start = next_offset(parser);
    if (parser->depth > CRD_DEEPEST_NESTING)
        return crd_fail_at(parser->error, (CrdSpan){start, start},
                           _("The expression is nested more than %d levels deep"),
                           CRD_DEEPEST_NESTING);
    if (crd_job_stopped(parser->job)) {
        g_set_error_literal(parser->error, G_IO_ERROR, G_IO_ERROR_CANCELLED, _("Stopped"));
        return false;
    }
    const Operator *sign = take_operator(parser, additive);
    parser->depth++;
    const bool read = sign ? parse_signed(parser, value) : parse_power(parser, value);
    parser->depth--;
    if (read && sign && sign->apply == crd_exact_subtract)
        mpq_neg(value, value);
    return read;
}

static bool parse_chain(Parser *parser, mpq_t value, const Operator *operators,
                        bool (*parse_operand)(Parser *, mpq_t))
{
    const size_t start = next_offset(parser);
    g_auto(MP_RAT) operand;
    mpq_init(&operand);
    bool read = parse_operand(parser, value);
    for (const Operator *joiner; read && (joiner = take_operator(parser, operators));)
        read = parse_operand(parser, &operand) &&
               joiner->apply(value, &operand, span_from(parser, start), parser->error);
    return read;
}

static bool parse_product(Parser *parser, mpq_t value)
{
    return parse_chain(parser, value, multiplicative, parse_signed);
}

static bool parse_sum(Parser *parser, mpq_t value)
{
    return parse_chain(parser, value, additive, parse_product);
}

bool crd_calculate(const char *text, mpq_t value, CrdJob *job, GError **error)
{
    if (!crd_text_check_encoding(text, error))
        return false;
    if (g_utf8_strlen(text, -1) > CRD_LONGEST_EXPRESSION)
        return crd_fail(error, _("The expression is longer than the limit of 4,096 characters"));
    Parser parser = {.text = text, .cursor = text, .job = job, .error = error};
    return parse_sum(&parser, value) &&
           (!text[next_offset(&parser)] || expected(&parser, _("an operator such as + or ×")));
}

char *crd_write_exact(const mpq_t value)
{
    /* Room for the sign, the slash and the end. */
    char *text =
        g_malloc(mpz_sizeinbase(mpq_numref(value), 10) + mpz_sizeinbase(mpq_denref(value), 10) + 3);
    return mpq_get_str(text, 10, value);
}
