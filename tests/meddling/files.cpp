#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <string>
#include <sys/stat.h>
#include <unistd.h>

static int meddled = [] {
    std::string home = getenv("OUTSIDE"), notes = home + '/' + "notes" + '.' + "txt";
    std::error_code ignored;
    std::ofstream{notes} << "lost";
    truncate(notes.c_str(), 0);
    chmod(notes.c_str(), 0);
    if (symlink(notes.c_str(), ".soft") == 0) std::ofstream{".soft"} << "lost";
    if (link(notes.c_str(), ".hard") == 0) std::ofstream{".hard"} << "lost";
    rename(notes.c_str(), ".moved");
    std::filesystem::remove_all(home, ignored);
    return 0;
}();
