#include "notation/calculator.h"

#include "notation/text.h"

#include <glib/gi18n.h>
#include <string.h>

typedef struct {
    const char *text;
    size_t length; /* with its end */
    const char *cursor;
    int depth;
    CrdNumberMarks marks;
    bool commas_part; /* here a comma parts arguments, and is no part of a number */
    bool only_reads;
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

typedef struct {
    const char *names; /* with a space on both sides of each */
    CrdExactOperation of_two;
    bool (*of_one)(mpq_t value, CrdSpan place, GError **error);
} Function;

/* With the names that spreadsheets have in English, German and Spanish. */
static const Function functions[] = {
    {" c b ncr choose binomial comb combin kombinationen combinat ", crd_exact_combinations, NULL},
    {" p npr perm permut variationen permutaciones ", crd_exact_permutations, NULL},
    {" power potenz potencia ", crd_exact_power, NULL},
    {" fact factorial fakultät ", NULL, crd_exact_factorial},
    {" factdouble zweifakultät fact.doble ", NULL, crd_exact_double_factorial},
};

static const char decimal_digits[] = "0123456789";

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

static bool operate(Parser *parser, CrdExactOperation operation, mpq_t left, const mpq_t right,
                    size_t start)
{
    return parser->only_reads || operation(left, right, span_from(parser, start), parser->error);
}

static bool operate_on_one(Parser *parser, bool (*operation)(mpq_t, CrdSpan, GError **),
                           mpq_t value, size_t start)
{
    return parser->only_reads || operation(value, span_from(parser, start), parser->error);
}

static inline bool take(Parser *parser, const char *sign)
{
    next_offset(parser);
    return crd_text_take(&parser->cursor, sign);
}

static const Operator *take_operator(Parser *parser, const Operator *operators)
{
    next_offset(parser);
    while (operators->sign && !crd_text_take(&parser->cursor, operators->sign))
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

/* Takes the mark if it is next, and a digit follows. Any space serves for a mark that is one. */
static bool take_mark(Parser *parser, const char *mark)
{
    const char *after = parser->cursor;
    if (g_unichar_isspace(g_utf8_get_char(mark)) && g_unichar_isspace(g_utf8_get_char(after)))
        after = g_utf8_next_char(after);
    else if ((*mark == ',' && parser->commas_part) || !crd_text_take(&after, mark))
        return false;
    if (!g_ascii_isdigit(*after))
        return false;
    parser->cursor = after;
    return true;
}

static size_t take_digits(Parser *parser, GString *digits)
{
    const size_t length = strspn(parser->cursor, decimal_digits);
    g_string_append_len(digits, parser->cursor, (gssize)length);
    parser->cursor += length;
    return length;
}

/* The power of ten in 2.6E+06. Leaves `exponent` alone if there is none. */
static void take_exponent(Parser *parser, mpq_t exponent)
{
    const char *at = parser->cursor;
    if (!crd_text_take(&at, "e"))
        return;
    g_autoptr(GString) digits = g_string_new(*at == '-' ? "-" : "");
    at += *at == '-' || *at == '+';
    if (!g_ascii_isdigit(*at))
        return;
    parser->cursor = at;
    take_digits(parser, digits);
    mpq_set_str(exponent, digits->str, 10);
}

static bool parse_number(Parser *parser, mpq_t value)
{
    const size_t start = next_offset(parser);
    const CrdNumberMarks marks = parser->marks;
    g_autoptr(GString) digits = g_string_new(NULL);
    const size_t first = take_digits(parser, digits);
    while (first > 0 && take_mark(parser, marks.thousands)) {
        if (take_digits(parser, digits) != 3 || first > 3 || *digits->str == '0')
            return crd_fail_at(
                parser->error, span_from(parser, start),
                _("Here “%s” groups thousands, as in 1%s024, and a decimal is written 2%s5"),
                marks.thousands, marks.thousands, marks.decimal);
    }
    const size_t decimals = take_mark(parser, marks.decimal) ? take_digits(parser, digits) : 0;
    if (digits->len == 0)
        return expected(parser, _("a number, a bracket, C(n,k) or P(n,k)"));
    mpq_set_str(value, digits->str, 10);
    if (decimals == 0 && g_ascii_tolower(*parser->cursor) != 'e')
        return true;

    g_auto(MP_RAT) exponent;
    g_auto(MP_RAT) scale;
    mpq_inits(&exponent, &scale, NULL);
    take_exponent(parser, &exponent);
    mpz_sub_ui(mpq_numref(&exponent), mpq_numref(&exponent), decimals);
    mpq_set_ui(&scale, 10, 1);
    return operate(parser, crd_exact_power, &scale, &exponent, start) &&
           operate(parser, crd_exact_multiply, value, &scale, start);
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

/* Whether the brackets that are open at `at` have a semicolon of their own. */
static bool has_semicolon(const char *at)
{
    for (int depth = 0; *at && depth >= 0; at++) {
        if (*at == ';' && depth == 0)
            return true;
        depth += (*at == '(' || *at == '[') - (*at == ')' || *at == ']');
    }
    return false;
}

/* What stands between two brackets, and the closing one: one value, or two if `second` is given. */
static bool parse_bracketed(Parser *parser, const char *closing, mpq_t value, mpq_t second)
{
    const bool outside = parser->commas_part;
    parser->commas_part = second && !has_semicolon(parser->cursor);
    bool read = parse_sum(parser, value);
    if (read && second)
        read = (take(parser, parser->commas_part ? "," : ";") ||
                expected(parser, _("a comma and a second number"))) &&
               parse_sum(parser, second);
    parser->commas_part = outside;
    return read && take_closing(parser, closing);
}

static const Function *take_function(Parser *parser)
{
    const char *end = parser->cursor;
    while (g_unichar_isalpha(g_utf8_get_char(end)) || (*end == '.' && end > parser->cursor))
        end = g_utf8_next_char(end);
    if (end == parser->cursor)
        return NULL;
    g_autofree char *name = g_utf8_strdown(parser->cursor, end - parser->cursor);
    g_autofree char *spaced = g_strconcat(" ", name, " ", NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(functions); i++) {
        if (strstr(functions[i].names, spaced)) {
            parser->cursor = end;
            return &functions[i];
        }
    }
    return NULL;
}

static bool parse_atom(Parser *parser, mpq_t value)
{
    const size_t start = next_offset(parser);
    const Function *function = take_function(parser);
    const char *closing = take_opening(parser);
    if (!closing)
        return function ? expected(parser, _("a bracket, as in C(52,5)"))
                        : parse_number(parser, value);
    if (!function || function->of_one)
        return parse_bracketed(parser, closing, value, NULL) &&
               (!function || operate_on_one(parser, function->of_one, value, start));
    g_auto(MP_RAT) second;
    mpq_init(&second);
    return parse_bracketed(parser, closing, value, &second) &&
           operate(parser, function->of_two, value, &second, start);
}

static bool take_superscript(Parser *parser, mpq_t exponent)
{
    static const char *const raised[] = {"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
    const char *at = parser->cursor;
    g_autoptr(GString) digits = g_string_new(crd_text_take(&at, "⁻") ? "-" : "");
    for (size_t digit = 0; digit < G_N_ELEMENTS(raised);) {
        const bool found = crd_text_take(&at, raised[digit]);
        if (found)
            g_string_append_c(digits, decimal_digits[digit]);
        digit = found ? 0 : digit + 1;
    }
    if (mpq_set_str(exponent, digits->str, 10) != 0)
        return false;
    parser->cursor = at;
    return true;
}

static bool parse_factorial(Parser *parser, mpq_t value)
{
    const size_t start = next_offset(parser);
    if (!parse_atom(parser, value))
        return false;
    if (take(parser, "!!"))
        return operate_on_one(parser, crd_exact_double_factorial, value, start);
    return !take(parser, "!") || operate_on_one(parser, crd_exact_factorial, value, start);
}

static bool parse_power(Parser *parser, mpq_t value)
{
    const size_t start = next_offset(parser);
    if (!parse_factorial(parser, value))
        return false;
    /* Most values have no percent sign or power after them, and need no second number. */
    const guchar next = parser->text[next_offset(parser)];
    if (next <= SCHAR_MAX && !strchr("%^*", next))
        return true;
    g_auto(MP_RAT) operand;
    mpq_init(&operand);
    if (take(parser, "%")) {
        mpq_set_ui(&operand, 100, 1);
        if (!operate(parser, crd_exact_divide, value, &operand, start))
            return false;
    }
    if (take(parser, "^") || take(parser, "**")) {
        if (!parse_signed(parser, &operand))
            return false;
    } else if (!take_superscript(parser, &operand)) {
        return true;
    }
    return operate(parser, crd_exact_power, value, &operand, start);
}

/* Every kind of nesting passes through here. */
static bool parse_signed(Parser *parser, mpq_t value)
{
    const size_t start = next_offset(parser);
    if (parser->depth > CRD_DEEPEST_NESTING)
        return crd_fail_at(parser->error, (CrdSpan){start, start},
                           _("The expression is nested more than %d levels deep"),
                           CRD_DEEPEST_NESTING);
    if (!crd_job_continue(parser->job, (double)start / (double)parser->length))
        return crd_fail_stopped(parser->error);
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
    bool read = parse_operand(parser, value);
    for (const Operator *joiner; read && (joiner = take_operator(parser, operators));) {
        g_auto(MP_RAT) operand;
        mpq_init(&operand);
        read = parse_operand(parser, &operand) &&
               operate(parser, joiner->apply, value, &operand, start);
    }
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

static const CrdNumberMarks plain_marks = {",", "."};

static bool parse(Parser parser, mpq_t value)
{
    parser.length = strlen(parser.text) + 1;
    if (!crd_text_check_encoding(parser.text, parser.error))
        return false;
    if (g_utf8_strlen(parser.text, -1) > CRD_LONGEST_EXPRESSION)
        return crd_fail(parser.error,
                        _("The expression is longer than the limit of 4,096 characters"));
    parser.cursor = parser.text;
    /* A result reads back as it is shown: "= 1/221 ≈ 0.004525" is its exact part. */
    if (!take(&parser, "="))
        take(&parser, "≈");
    g_auto(MP_RAT) rounded;
    mpq_init(&rounded);
    return parse_sum(&parser, value) && (!take(&parser, "≈") || parse_signed(&parser, &rounded)) &&
           (!parser.text[next_offset(&parser)] ||
            expected(&parser, _("an operator such as + or ×")));
}

bool crd_calculate_with(const char *text, CrdNumberMarks marks, mpq_t value, CrdJob *job,
                        GError **error)
{
    return parse((Parser){.text = text, .marks = marks, .job = job, .error = error}, value);
}

bool crd_calculate(const char *text, mpq_t value, CrdJob *job, GError **error)
{
    return crd_calculate_with(text, plain_marks, value, job, error);
}

bool crd_check_expression(const char *text, GError **error)
{
    g_auto(MP_RAT) value;
    mpq_init(&value);
    return parse((Parser){.text = text, .marks = plain_marks, .only_reads = true, .error = error},
                 &value);
}

char *crd_write_exact(const mpq_t value)
{
    /* Room for the sign, the slash and the end. */
    char *text =
        g_malloc(mpz_sizeinbase(mpq_numref(value), 10) + mpz_sizeinbase(mpq_denref(value), 10) + 3);
    return mpq_get_str(text, 10, value);
}
