#pragma once

#include <cstdio>
#include <streambuf>
#include <string>
#include <string_view>
#include <vector>

// Makes Windows' command line, console and pipes carry UTF-8, as they do elsewhere.
namespace misere::windows {

// Sets the standard streams up, and gives the arguments after the program's name.
std::vector<std::string> start_console();

bool is_console(std::FILE* stream);
// Whether it is a console that knows the escape sequences for colour.
bool takes_escapes(std::FILE* stream);
void write_to_console(std::FILE* stream, std::string_view text);
std::streambuf& standard_input();

}  // namespace misere::windows
