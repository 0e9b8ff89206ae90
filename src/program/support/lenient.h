/* What the online judge's GCC lets pass, and Clang or GCC 14 would refuse. */
#ifndef __cplusplus
#pragma GCC diagnostic ignored "-Wimplicit-function-declaration"
#pragma GCC diagnostic ignored "-Wimplicit-int"
#pragma GCC diagnostic ignored "-Wincompatible-pointer-types"
#pragma GCC diagnostic ignored "-Wint-conversion"
#pragma GCC diagnostic ignored "-Wreturn-type"
#pragma GCC diagnostic ignored "-Wreturn-mismatch"
#elif defined __clang__
#pragma clang diagnostic ignored "-Wc++11-narrowing"
#pragma clang diagnostic ignored "-Wregister"

/* GCC's library keeps these in every standard. */
#define _LIBCPP_ENABLE_CXX17_REMOVED_BINDERS
#define _LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE
#define _LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION

/* Stands in for the `= {0}` of an array whose length varies. See clang.rs. */
template <class Cell> void gj_clear(Cell *cells, unsigned long long bytes) {
    for (unsigned long long at = 0; at < bytes / sizeof(Cell); at++) cells[at] = Cell();
}
#endif

/* And the other way round: Clang takes a no-break space for a space. */
#ifdef __clang__
#pragma clang diagnostic error "-Wunicode-whitespace"
#endif
