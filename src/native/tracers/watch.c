/* Records a C or C++ program's lines, calls and boards, in the format of trace.rs. It also stands
 * in for the sanitizer's runtime, which MinGW lacks. */

#include <signal.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "watch.h"

enum { MOST_ARRAYS = 256, MOST_LAYERS = 6, SIGNAL_STACK = 1 << 17 };

typedef struct {
    const char *name;
    const void *grid;
    gj_row *row; /* Null for a plain array. */
    long rows, columns;
    gj_cell cell;
    uint64_t look;
} Array;

static FILE *out;
static long rows, columns, stride, most_lines, lines;
static int line, count, has_complained;
static Array arrays[MOST_ARRAYS];

static const char *row_of(const Array *array, long row, long *length) {
    if (array->row) return (const char *)array->row(array->grid, row, length);
    *length = array->columns;
    return row < array->rows ? (const char *)array->grid + row * array->columns * array->cell.size : NULL;
}

/* A row of the corner that may hold a board with a border, or of a board laid out in one line. */
static const char *corner_row(const Array *array, long row, long *length) {
    const char *first = row_of(array, 0, length);
    long other;
    if (first && rows > 1 && !row_of(array, 1, &other)) {
        int fits = *length >= rows * columns && row < rows && array->cell.size <= 8;
        *length = columns;
        return fits ? first + row * columns * array->cell.size : NULL;
    }
    const char *cells = row < rows + 2 ? row_of(array, row, length) : NULL;
    if (*length > columns + 2) *length = columns + 2;
    return *length >= columns ? cells : NULL;
}

/* An item that is wider than an int is taken for a record of ints. An empty list is 0. */
static int value(const Array *array, const char *cells, long column, long layer) {
    const char *item = cells + column * array->cell.size;
    short half;
    int whole;
    if (array->cell.first_item && !(item = (const char *)array->cell.first_item(item))) return 0;
    if (array->cell.item_size >= 4) return memcpy(&whole, item + 4 * layer, 4), whole;
    if (array->cell.item_size == 2) return memcpy(&half, item, 2), half;
    return (signed char)*item;
}

static void record(Array *array) {
    long length, layers = array->cell.item_size < 4 ? 1 : array->cell.item_size / 4;
    const char *cells;
    if (layers > MOST_LAYERS || !corner_row(array, rows - 1, &length)) return;
    uint64_t look = 1;
    for (long row = 0; (cells = corner_row(array, row, &length)); row++)
        for (long at = 0; at < length * layers; at++)
            look = (look ^ (uint32_t)value(array, cells, at / layers, at % layers)) * 0x100000001b3;
    if (look == array->look) return;
    array->look = look;
    for (long layer = 0; layer < layers; layer++) {
        fprintf(out, "= %s %ld", array->name, layer);
        for (long row = 0; (cells = corner_row(array, row, &length)); row++) {
            if (row) fputs(" |", out);
            for (long at = 0; at < length; at++) fprintf(out, " %d", value(array, cells, at, layer));
        }
        fputc('\n', out);
    }
}

static void snapshot(void) {
    for (int at = 0; rows && at < count && at < MOST_ARRAYS; at++) record(&arrays[at]);
}

static void finish(const char *format, int detail) {
    fprintf(out, format, detail);
    fflush(out);
}

static void on_end(void) { fflush(out); }

static void on_signal(int number) {
    finish("\nx %d\n", line);
    signal(number, SIG_DFL);
    raise(number);
}

static void start(void) {
    static const int fatal[] = {SIGSEGV, SIGABRT, SIGFPE, SIGILL,
#ifndef _WIN32
                                SIGBUS,  SIGTRAP
#endif
    };
    const char *settings = getenv("GRIDJUDGE_WATCH");
    out = fopen("gridjudge-trace.txt", "w");
    if (!out || !settings || sscanf(settings, "%ld %ld %ld %ld", &rows, &columns, &stride, &most_lines) != 4) _Exit(1);
    atexit(on_end);
    for (size_t at = 0; at < sizeof fatal / sizeof *fatal; at++) {
#ifdef _WIN32
        signal(fatal[at], on_signal);
#else
        /* Endless recursion leaves no stack to report it on. */
        static char spare[SIGNAL_STACK];
        stack_t stack;
        struct sigaction action;
        memset(&action, 0, sizeof action);
        stack.ss_sp = spare, stack.ss_size = sizeof spare, stack.ss_flags = 0;
        action.sa_handler = on_signal, action.sa_flags = SA_ONSTACK;
        sigaltstack(&stack, NULL);
        sigaction(fatal[at], &action, NULL);
#endif
    }
}

int gj_at(int now) {
    snapshot();
    line = now;
    if (++lines % stride == 0) fprintf(out, "%d\n", line);
    if (lines == most_lines) {
        finish("~\n", 0);
        _Exit(0);
    }
    return 1;
}

int gj_enter(void) {
    if (!out) start();
    if (stride == 1) fputs(">\n", out);
    return line;
}

void gj_leave(const int *caller) {
    snapshot();
    line = *caller;
    if (stride == 1) fputs("<\n", out);
}

static int see(Array array) {
    if (count < MOST_ARRAYS) arrays[count] = array;
    return count++;
}

int gj_see_array(const char *name, const void *cells, long height, long width, gj_cell cell) {
    Array array = {name, cells, NULL, height, width, cell, 0};
    return see(array);
}

int gj_see_rows(const char *name, const void *grid, gj_row *row, gj_cell cell) {
    Array array = {name, grid, row, 0, 0, cell, 0};
    return see(array);
}

void gj_forget(const int *before) {
    snapshot();
    count = *before;
}

/* The sanitizer's interface, as in compiler-rt's ubsan_handlers.h. */

typedef struct {
    const char *file;
    uint32_t line, column;
} Place;

typedef struct {
    uint16_t kind, width_and_sign;
    char name[1];
} Type;

typedef struct {
    Place place;
    const Type *array, *index;
} Overrun;

/* Only the first fault is recorded, and the program goes on: the fault may be harmless. */
static int complain(const Place *place, const char *kind) {
    if (!out) start();
    if (has_complained++) return 0;
    int is_own = place->file && strncmp(place->file, "Main.", 5) == 0;
    return fprintf(out, "! %d %s", is_own ? (int)place->line : line, kind);
}

/* libc++ also objects to a `<=` in a sort, where the judge's library goes on. */
void gj_library_fault(const char *format, ...) {
    static const Place unknown = {NULL, 0, 0};
    char message[4096];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    if (strstr(message, "weak ordering")) return;
    if (complain(&unknown, "container")) finish("\n", 0);
    abort();
}

#ifdef __cplusplus
extern "C" {
#endif

void __ubsan_handle_out_of_bounds(void *data, void *index) {
    const Overrun *overrun = (const Overrun *)data;
    long long whole = (long long)(intptr_t)index;
    int is_int = overrun->index->width_and_sign == (5 << 1 | 1);
    if (complain(&overrun->place, "index")) fprintf(out, " %lld %s\n", is_int ? (int)whole : whole, overrun->array->name);
    fflush(out);
}

#define HANDLE(name, kind, ...)                                    \
    void __ubsan_handle_##name(void *place, ##__VA_ARGS__) {       \
        if (complain((const Place *)place, kind)) finish("\n", 0); \
    }
#define OPERAND(name) void *name __attribute__((unused))

HANDLE(add_overflow, "overflow", OPERAND(left), OPERAND(right))
HANDLE(sub_overflow, "overflow", OPERAND(left), OPERAND(right))
HANDLE(mul_overflow, "overflow", OPERAND(left), OPERAND(right))
HANDLE(negate_overflow, "overflow", OPERAND(value))
HANDLE(divrem_overflow, "division", OPERAND(left), OPERAND(right))
HANDLE(shift_out_of_bounds, "shift", OPERAND(left), OPERAND(right))

void __ubsan_handle_missing_return(void *place) {
    if (complain((const Place *)place, "return")) finish("\n", 0);
    _Exit(1);
}

#ifdef __cplusplus
}
#endif
