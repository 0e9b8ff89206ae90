/* What the probes in a C or C++ program call. It includes nothing, so it takes no name away. */

#ifdef __cplusplus
extern "C" {
#endif

/* The cells of a row, and their count; null past the last row. */
typedef const void *gj_row(const void *grid, long row, long *length);

/* How a cell is read. One that is a list stands for its first item, which is null if it has none. */
typedef struct {
    long size, item_size;
    const void *(*first_item)(const void *cell);
} gj_cell;

int gj_at(int line);
int gj_enter(void);
void gj_leave(const int *caller);
int gj_see_array(const char *name, const void *cells, long rows, long columns, gj_cell cell);
int gj_see_rows(const char *name, const void *grid, gj_row *row, gj_cell cell);
void gj_forget(const int *count);

/* libc++ lets a program say what its failed checks do. */
void gj_library_fault(const char *format, ...);
#define _LIBCPP_VERBOSE_ABORT(...) gj_library_fault(__VA_ARGS__)

#ifdef __cplusplus
}

template <class T, unsigned long long N> long gj_length(const T (&)[N]) { return N; }
template <class T> auto gj_length(const T &list) -> decltype(long(list.size())) { return long(list.size()); }
template <class T, unsigned long long N> const T *gj_cells(const T (&row)[N]) { return row; }
template <class T> auto gj_cells(const T &row) -> decltype(&*row.data()) { return row.data(); }

template <class List> const void *gj_first_item(const void *address) {
    const List &list = *static_cast<const List *>(address);
    return list.empty() ? nullptr : list.data();
}
template <class List> auto gj_cell_of(const List *list, int) -> decltype(list->capacity(), list->data(), gj_cell()) {
    return gj_cell{sizeof(List), sizeof *list->data(), gj_first_item<List>};
}
template <class Plain> gj_cell gj_cell_of(const Plain *, long) { return gj_cell{sizeof(Plain), sizeof(Plain), nullptr}; }
#define GJ_CELL(cell) gj_cell_of(&cell, 0)

template <class Grid> const void *gj_row_of(const void *address, long row, long *length) {
    const Grid &grid = *static_cast<const Grid *>(address);
    if (row >= gj_length(grid)) return nullptr;
    *length = gj_length(grid[row]);
    return gj_cells(grid[row]);
}

template <class Line> const void *gj_only_row(const void *address, long row, long *length) {
    const Line &line = *static_cast<const Line *>(address);
    *length = gj_length(line);
    return row == 0 ? gj_cells(line) : nullptr;
}

/* The last argument ranks these: rows of cells, then one line of cells, then anything else. */
template <class Grid>
auto gj_see(const char *name, const Grid &grid, int) -> decltype(gj_length(grid), gj_cells(grid[0]), 0) {
    return gj_see_rows(name, &grid, gj_row_of<Grid>, gj_cell_of(decltype(gj_cells(grid[0]))(), 0));
}
template <class Line> auto gj_see(const char *name, const Line &line, long) -> decltype(gj_cells(line), 0) {
    return gj_see_rows(name, &line, gj_only_row<Line>, gj_cell_of(decltype(gj_cells(line))(), 0));
}
template <class Other> int gj_see(const char *name, const Other &, ...) { return gj_see_array(name, nullptr, 0, 0, gj_cell()); }
#else
#define GJ_CELL(cell) ((gj_cell){sizeof(cell), sizeof(cell), 0})
#endif

/* Two locals may share a name, so each gets its line too. */
#define GJ_TEXT(line) #line
#define GJ_LABEL(a, line) #a "@" GJ_TEXT(line)
#define GJ_ANY(a) gj_see(GJ_LABEL(a, __LINE__), a, 0)
#define GJ_LINE(a) gj_see_array(GJ_LABEL(a, __LINE__), (const void *)(a), 1, sizeof(a) / sizeof(a[0]), GJ_CELL(a[0]))
#define GJ_GRID(a) \
    gj_see_array(GJ_LABEL(a, __LINE__), (const void *)(a), sizeof(a) / sizeof(a[0]), \
                 sizeof(a[0]) / sizeof(a[0][0]), GJ_CELL(a[0][0]))

#define GJ_BEFORE_MAIN __attribute__((constructor)) static void gj_see_globals(void)

/* `signed`, since some programs define `int` as something else. These last until the end of their block. */
#define GJ_NAME(prefix, number) prefix##number
#define GJ_UNTIL_END(cleaner, number) signed GJ_NAME(gj_guard, number) __attribute__((cleanup(cleaner)))
#define GJ_ENTER GJ_UNTIL_END(gj_leave, __COUNTER__) = gj_enter()
#define GJ_LOCAL(see) GJ_UNTIL_END(gj_forget, __COUNTER__) = see
