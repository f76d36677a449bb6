#include "commands/common/windows_console.hpp"

#include <fcntl.h>
#include <io.h>
#include <windows.h>
// After <windows.h>, which it needs.
#include <shellapi.h>

#include <array>
#include <cstdlib>

#include "engine/platform/system.hpp"

namespace misere::windows {
namespace {

HANDLE handle_of(std::FILE* stream) {
  return GetStdHandle(stream == stdin    ? STD_INPUT_HANDLE
                      : stream == stdout ? STD_OUTPUT_HANDLE
                                         : STD_ERROR_HANDLE);
}

// Past the C library, so a read that never returns holds no lock that exit() needs.
class Input final : public std::streambuf {
 protected:
  int_type underflow() override {
    text_ = is_console_ ? typed_text() : piped_text();
    setg(text_.data(), text_.data(), text_.data() + text_.size());
    return text_.empty() ? traits_type::eof() : traits_type::to_int_type(text_[0]);
  }

 private:
  static constexpr DWORD kBlockSize = 4096;

  static std::string typed_text() {
    constexpr wchar_t kControlZ = 26;
    std::array<wchar_t, kBlockSize> keys{};
    DWORD count = 0;
    ReadConsoleW(handle_of(stdin), keys.data(), kBlockSize, &count, nullptr);
    return keys[0] == kControlZ ? "" : system::narrowed({keys.data(), count});
  }

  static std::string piped_text() {
    std::array<char, kBlockSize> bytes{};
    DWORD count = 0;
    ReadFile(handle_of(stdin), bytes.data(), kBlockSize, &count, nullptr);
    return {bytes.data(), count};
  }

  bool is_console_ = is_console(stdin);
  std::string text_;
};

// Elsewhere the environment names the user's language.
void set_language() {
  std::array<wchar_t, LOCALE_NAME_MAX_LENGTH> name{};
  if (std::getenv("LANG") != nullptr) return;
  LCIDToLocaleName(GetUserDefaultUILanguage(), name.data(), LOCALE_NAME_MAX_LENGTH, 0);
  _putenv(("LANG=" + system::narrowed(name.data())).c_str());
}

}  // namespace

std::vector<std::string> start_console() {
  for (std::FILE* stream : {stdin, stdout, stderr}) {
    // A console's keyboard needs text mode, where Ctrl+Z ends the input.
    if (!is_console(stream)) _setmode(_fileno(stream), _O_BINARY);
    if (DWORD mode = 0; stream != stdin && GetConsoleMode(handle_of(stream), &mode) != 0)
      SetConsoleMode(handle_of(stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
  }
  set_language();

  int count = 0;
  wchar_t** words = CommandLineToArgvW(GetCommandLineW(), &count);
  std::vector<std::string> arguments;
  for (int index = 1; index < count; ++index) arguments.push_back(system::narrowed(words[index]));
  LocalFree(words);
  return arguments;
}

bool is_console(std::FILE* stream) {
  DWORD mode = 0;
  return GetConsoleMode(handle_of(stream), &mode) != 0;
}

bool takes_escapes(std::FILE* stream) {
  DWORD mode = 0;
  GetConsoleMode(handle_of(stream), &mode);
  return (mode & ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

void write_to_console(std::FILE* stream, std::string_view text) {
  constexpr std::size_t kMostAtOnce = 8192;  // an old console refuses much more
  const std::wstring wide = system::widened(text);
  for (std::size_t start = 0; start < wide.size(); start += kMostAtOnce) {
    const std::wstring_view part = std::wstring_view(wide).substr(start, kMostAtOnce);
    DWORD written = 0;
    WriteConsoleW(handle_of(stream), part.data(), static_cast<DWORD>(part.size()), &written,
                  nullptr);
  }
}

std::streambuf& standard_input() {
  static Input& input = *new Input;  // never destroyed: a thread may still be reading at exit
  return input;
}

}  // namespace misere::windows
